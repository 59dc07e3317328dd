"""`ringtrue check`."""

import asyncio
from typing import Annotated

from typer import Exit, Option

from calls import RingtrueError, audio
from providers import configured
from ringtrue.cli import options as opt
from ringtrue.cli.output import message_language, out, print_json, safe, say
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
        RoleCheck(
            role="keys", name=", ".join(configured(settings.env)) or say("cli.no_keys"), ok=True
        ),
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
        return await check_roles(roles, names, message_language())


def _check_whisper(name: str, settings: Settings) -> RoleCheck:
    try:
        device, ready = audio.device(name)[message_language()], audio.is_downloaded(name)
    except RingtrueError as error:
        return RoleCheck(
            role="whisper", name=name, ok=False, detail=error.message(message_language())
        )
    parts = [say("cli.whisper_ready" if ready else "cli.whisper_later"), device]
    parts.append(say("cli.audio_stays"))
    if settings.transcripts:
        parts.append(say("cli.transcripts_kept", folder=settings.transcripts))
    return RoleCheck(role="whisper", name=name, ok=True, detail=" ".join(parts))


def _print(item: RoleCheck) -> None:
    parts = [f"{'ok  ' if item.ok else 'FAIL'} {item.role:<9}{item.name}.", item.detail]
    if item.sends_to:
        parts.append(say("cli.text_goes", address=item.sends_to))
    elif item.ok and item.role in ROLES:
        parts.append(say("cli.text_stays"))
    out.print(safe(" ".join(filter(None, parts)), "" if item.ok else "red"), soft_wrap=True)
