"""The public functions. Each blocks, and reads keys from the environment and `.env`."""

import asyncio
from collections.abc import Coroutine, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from pydantic_core import to_jsonable_python
from tqdm import tqdm

from calls import Call, InputError, Language, Turn, parse_scene
from grading import MECHANISMS, Grade, GradeOptions
from grading.checks import load_checks
from listening import Listener, is_downloaded
from ringtrue.drafting.draft import ScenarioDraft, draft_file
from ringtrue.render.texts import input_error
from ringtrue.runs.export import check_files, save
from ringtrue.runs.review.export import contents
from ringtrue.runs.review.local import LocalHost, keep_rules, open_review
from ringtrue.runs.review.record import Review, summed_up
from ringtrue.runs.review.report import ReviewReport
from ringtrue.runs.review.standard import Standard
from ringtrue.settings import LOCAL, Settings
from ringtrue.work.grading import SimulatedCall, judge_call, with_grade
from ringtrue.work.listeners import wait_for
from ringtrue.work.phone import PhoneChoices
from ringtrue.work.playing import ScenarioInfo, Simulation, describe, find_setup
from ringtrue.work.reading import Channel, Reader, open_reader, read_calls
from ringtrue.work.roles import Roles, is_address, is_model, is_voice_bot
from simulator import Difficulty

Result = TypeVar("Result")


def grade(
    call: Call | Mapping[str, Any] | Sequence[Mapping[str, Any] | Turn] | str,
    *,
    scene: str | None = None,
    judge: str | None = None,
    debias: bool = True,
    samples: int = 1,
    exempt: Sequence[str] = (),
    allow: Sequence[str] = (),
    reasons: Language | None = None,
    mask: bool = False,
    checks: str | Path | Mapping[str, Any] | None = None,
    listener: str | None = None,
) -> Grade:
    """Grade one call: a `Call`, its JSON as Python values, or a transcript's text.

    A judge that fails gives an `unscored` grade, not an exception. `mask` replaces card, ID and
    phone numbers and e-mail addresses before the judge sees them, but no name or street address.
    `checks` is a file of your own checks, or its lists: {"must_say": ["This call is recorded."]}.
    """
    own_checks = load_checks(checks)
    options = GradeOptions(parse_scene(scene) if scene else None, reasons, exempt, allow, samples)
    record = _as_call(call, open_reader(Settings.load(), mask=mask))

    async def work() -> Grade:
        async with Roles(Settings.load()) as roles:
            chosen = roles.judge(judge, debias=MECHANISMS if debias else ())
            checker = roles.checker(own_checks, judge, listener, _ready)
            return await judge_call(record, chosen, options, checker)

    return _finish(work())


def read(
    path: str | Path,
    *,
    encoding: str | None = None,
    agent_label: str | None = None,
    keep: Sequence[str] = (),
    mask: bool = False,
) -> list[Call]:
    """Every call in a file or a folder, recordings too. Raises at the first that cannot be read.

    What is not speech goes to each call's `set_aside`, but for the kinds in `keep`, such as "menu".
    `mask` is as for `grade`.
    """
    label = None if agent_label is None else str(agent_label)  # speaker 0 is a speaker
    kinds = (keep,) if isinstance(keep, str) else tuple(keep)
    reader = open_reader(
        Settings.load(), encoding=encoding, agent_label=label, keep=kinds, mask=mask
    )
    return read_calls([Path(path).expanduser()], reader)


def transcribe(
    path: str | Path,
    *,
    whisper: str | None = None,
    language: Language | None = None,
    agent_channel: Channel | None = None,
    mask: bool = False,
) -> Call:
    """Turn a recording into a call, by speaker and with its fillers kept.

    `mask` is as for `grade`.
    """
    reader = open_reader(
        Settings.load(), whisper, language=language, agent_channel=agent_channel, mask=mask
    )
    return reader.transcribe(Path(path).expanduser())


def review(
    paths: str | Path | Sequence[str | Path],
    *,
    run: str | Path | None = None,
    judge: str | None = None,
    scene: str | None = None,
    checks: str | Path | Mapping[str, Any] | None = None,
    listener: str | None = None,
    exempt: Sequence[str] = (),
    pattern: str | None = None,
    by: str | None = None,
    mask: bool = False,
    cluster: str | None = None,
    out: str | Path | None = None,
) -> Review:
    """Review a team's calls, as `ringtrue review` does. Only new or changed files are worked on.

    A file that cannot be read is named in `problems`. `out` is a .html, .csv or .jsonl file.
    The review keeps `scene`, `checks` and `exempt` until others are given.
    """
    given = [paths] if isinstance(paths, str | Path) else paths
    found, file = (
        [Path(path).expanduser() for path in given],
        Path(out).expanduser() if out else None,
    )
    options = GradeOptions(parse_scene(scene) if scene else None, exempt=exempt)
    check_files([file] if file else [])
    roles, own_checks = Roles(Settings.load()), load_checks(checks)
    plain = open_reader(roles.settings, mask=mask)
    with open_review(roles.settings, found, str(run or ""), plain, pattern) as (store, reader):
        options, own_checks = keep_rules(store, options, own_checks)
        standard = Standard.of(
            roles, options, roles.checker(own_checks, judge, listener, _ready), judge
        )
        host = LocalHost(store, reader, standard, 8, cluster)

        async def work() -> None:
            async with roles:
                await host.take(found)

        _finish(work())
        if not store.count():
            raise host.problems[0] if host.problems else input_error("review.empty")
        report = ReviewReport(store, by=by)
        if file:
            save(file, contents(report, file, host.problems))
        return summed_up(report, host.problems)


def simulate(
    scenario: str | Path | ScenarioInfo,
    state: str | Path | None = None,
    *,
    agent: str | None = None,
    prompt: str | Path = "humanlike",
    headers: Mapping[str, str] | None = None,
    timeout: float = 30,
    customer: str | None = None,
    judge: str | None = None,
    language: Language | None = None,
    difficulty: Difficulty = "normal",
    seed: int = 0,
    listener: str | None = None,
    voice: str | Path | None = None,
    whisper: str | None = None,
    recordings: str | Path | None = None,
) -> SimulatedCall:
    """Play one call and grade it. If the agent fails, the call so far comes back with `error`.

    The `local` listener is downloaded at its first use. If it cannot be had, `words` listens and
    the call has a notice. `voice`, `whisper` and the folder `recordings` are for a voice bot.
    """
    settings = Settings.load()
    name = agent or settings.default("agent")
    if prompt != "humanlike" and not is_model(name):
        raise InputError('`prompt` is for a model. Add agent="PROVIDER:MODEL".')
    if headers and not is_address(name):
        raise InputError('`headers` are for an address. Add agent="http://HOST/PATH".')
    if (voice or whisper or recordings) and not is_voice_bot(name):
        raise InputError("`voice`, `whisper` and `recordings` are for a voice bot's address.")
    wanted = scenario.id if isinstance(scenario, ScenarioInfo) else str(scenario)
    setup = find_setup(settings, wanted, str(state) if state else None, language, difficulty)
    words = setup.prompt(str(prompt))

    folder = Path(recordings).expanduser() if recordings else None
    roles = Roles(settings, phone=PhoneChoices(str(voice or "") or None, whisper, folder))
    player = roles.agent(name, prompt=words, headers=headers or {}, timeout=timeout)
    chosen, model = roles.judge(judge), roles.customer(customer)
    simulation = Simulation(setup, player, model, _ready(roles.listener(listener, customer)))

    async def work() -> SimulatedCall:
        async with roles:
            call = await simulation.play(seed)
            return await with_grade(call, chosen, GradeOptions())

    return _finish(work())


def draft(
    path: str | Path,
    *,
    scene: str | None = None,
    model: str | None = None,
    encoding: str | None = None,
    agent_label: str | None = None,
) -> ScenarioDraft:
    """Draft a scenario from a call script, an FAQ, a product sheet, a recording or a transcript.

    `model` is by default the judge's, and "builtin" uses none. Nothing is saved: write `yaml` to
    a file, and give that to `simulate`.
    """
    roles, chosen = Roles(Settings.load()), parse_scene(scene) if scene else None
    reader = open_reader(roles.settings, encoding=encoding, agent_label=agent_label)
    return _finish(draft_file(Path(path).expanduser(), reader, roles, model, chosen))


def scenarios() -> list[ScenarioInfo]:
    """The catalogue, with the user's own scenarios."""
    return [describe(scenario) for scenario in Settings.load().catalogue().scenarios.values()]


def _ready(listener: Listener) -> Listener:
    quiet = listener.name != LOCAL or is_downloaded()
    title, form = "Downloading the listener (1 GB, once)", "{l_bar}{bar}| {elapsed}"
    with tqdm(desc=title, total=1, bar_format=form, leave=False, disable=quiet) as bar:
        return wait_for(listener, lambda share: bar.update(share - bar.n))


def _as_call(call: object, reader: Reader) -> Call:
    if isinstance(call, Call):
        return reader.mask.call(call) if reader.mask else call
    if isinstance(call, Path):
        raise InputError("grade() takes one call. For a file, grade each of ringtrue.read(path).")
    if not isinstance(call, str):
        return reader.read_record(_as_json(call))
    found = list(reader.read_text(call, "text"))
    for item in found:
        if isinstance(item, InputError):
            raise InputError(f"{item} For a file, use ringtrue.read(path).", zh=item.zh)
    if len(found) != 1 or not isinstance(found[0], Call):
        raise InputError(f"grade() takes one call, and this text holds {len(found)}.")
    return found[0]


def _as_json(value: object) -> object:
    """Our own records, tuples and other mappings, as the lists and dicts that JSON would give."""
    try:
        return to_jsonable_python(
            value, fallback=lambda x: dict(x) if isinstance(x, Mapping) else None
        )
    except ValueError as error:
        raise InputError(f"This is not a call: {error}.") from None


def _finish(work: Coroutine[Any, Any, Result]) -> Result:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        # A notebook already runs a loop in this thread, and a thread has room for only one.
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, work).result()
    return asyncio.run(work)
