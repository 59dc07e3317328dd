"""`ringtrue check`."""

import asyncio
from typing import Annotated

from typer import Exit, Option

from calls import RingtrueError, audio
from providers import configured
from ringtrue.cli import options as opt
from ringtrue.cli.output import out, print_json, safe
from ringtrue.settings import ROLES, Role, Settings
from ringtrue.work.checking import RoleCheck, check_roles
from ringtrue.work.roles import Roles


def check(
    judge: opt.JudgeName = None,
    customer: opt.CustomerName = None,
    listener: opt.ListenerName = None,
    agent: Annotated[str | None, Option(help="A model or an address.")] = None,
    whisper: opt.Whisper = None,
    as_json: opt.Json = False,
) -> None:
    """Try each role once, and say where call text will be sent."""
    settings = Settings.load()
    given = {"judge": judge, "customer": customer, "agent": agent}
    given["listener"] = listener or settings.listener(customer)
    names = {role: given[role] or settings.default(role) for role in ROLES}
    checks = [
        RoleCheck(role="keys", name=", ".join(configured(settings.env)) or "none", ok=True),
        *asyncio.run(_check_roles(settings, names)),
        _check_whisper(whisper or settings.whisper, settings),
    ]
    for item in checks:
        if as_json:
            print_json(item)
        else:
            _print(item)
    raise Exit(0 if all(item.ok for item in checks) else 1)


async def _check_roles(settings: Settings, names: dict[Role, str]) -> list[RoleCheck]:
    async with Roles(settings, attempts=1) as roles:
        return await check_roles(roles, names, "en")


def _check_whisper(name: str, settings: Settings) -> RoleCheck:
    try:
        device, ready = audio.device(name), audio.is_downloaded(name)
    except RingtrueError as error:
        return RoleCheck(role="whisper", name=name, ok=False, detail=str(error))
    parts = ["Ready." if ready else "It will be downloaded for the first recording.", device]
    parts.append("Audio stays on this machine.")
    if settings.transcripts:
        parts.append(
            f"Transcripts are kept in {settings.transcripts}: delete that folder to clear them, "
            "or set RINGTRUE_CACHE=0 to keep none."
        )
    return RoleCheck(role="whisper", name=name, ok=True, detail=" ".join(parts))


def _print(item: RoleCheck) -> None:
    parts = [f"{'ok  ' if item.ok else 'FAIL'} {item.role:<9}{item.name}.", item.detail]
    if item.sends_to:
        parts.append(f"Call text goes to {item.sends_to}")
    elif item.ok and item.role in ROLES:
        parts.append("Call text stays on this machine.")
    out.print(safe(" ".join(filter(None, parts)), "" if item.ok else "red"), soft_wrap=True)
