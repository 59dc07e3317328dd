"""Results go to standard output; progress, warnings and errors to standard error."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from pydantic import BaseModel
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.text import Text

from calls import Language, Notice, RingtrueError
from calls.audio.models import model_folder
from calls.transcripts import EncodingError
from listening import Listener, is_downloaded
from providers import Usage
from ringtrue.render.texts import both_texts
from ringtrue.settings import LOCAL
from ringtrue.work import reading
from ringtrue.work.listeners import StandIn, wait_for

# Markup is off, so that a transcript's brackets stay text.
out = Console(markup=False, emoji=False, highlight=False)
err = Console(markup=False, emoji=False, highlight=False, stderr=True)

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
# The messages themselves name no flag, since the page has none.
_FLAGS = {
    "agent_guessed": "--swap, --agent-label LABEL, --agent-channel left|right",
    "encoding_guessed": "--encoding gb18030",
    "set_aside": "--keep KIND",
    "scene_inferred": "--scene sales|notification|inquiry|follow_up",
}


_language: Language = "en"


def use_language(chosen: Language) -> None:
    global _language
    _language = chosen


def message_language() -> Language:
    return _language


def say(key: str, /, **values: object) -> str:
    """A text in the language of the command's messages. A value may be `Words`."""
    return both_texts(key, **values)[_language]


def price(usage: Usage) -> str:
    known = usage.cost_usd is not None
    return say("cli.price" if known else "compare.price_unknown", cost=usage.cost_usd)


def safe(text: str, style: str = "") -> Text:
    """Somebody else's words, without the control codes that a terminal would obey."""
    return Text(_CONTROL.sub(" ", text), style)


def warn(message: str) -> None:
    err.print(safe(message, "yellow"), soft_wrap=True)


def complain(message: str) -> None:
    err.print(safe(say("cli.error", message=message), "red"), soft_wrap=True)


def warn_passed_over(paths: Iterable[Path], reader: reading.Reader) -> None:
    if files := [reader.shown(file) for file in reading.passed_over(paths)]:
        warn(say("cli.passed_over", count=len(files), files=few(files)))


def few(files: Sequence[Path | str]) -> str:
    return ", ".join(map(str, files[:3])) + (", …" if len(files) > 3 else "")


def print_json(record: BaseModel) -> None:
    # As bytes, so that the output is UTF-8 whatever the console's code page.
    sys.stdout.flush()
    sys.stdout.buffer.write(record.model_dump_json().encode() + b"\n")
    sys.stdout.buffer.flush()


def progress_bar(hidden: bool = False) -> Progress:
    """Drawn on a terminal only, and gone when it ends."""
    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeElapsedColumn(),
        console=err,
        transient=True,
        redirect_stdout=False,
        disable=hidden or not err.is_terminal,
    )


@contextmanager
def audio_progress(bar: Progress, name: str) -> Iterator[reading.Progress]:
    """Shows a recording's stages as a bar, or as a line each in a log."""
    task = bar.add_task("", visible=False)
    seen: set[str] = set()

    def show(stage: str, fraction: float) -> None:
        label = safe(say(f"cli.stage_{stage}", name=name))
        bar.update(task, description=label.plain, completed=100 * fraction, visible=True)
        if stage not in seen and not err.is_terminal:
            err.print(label, soft_wrap=True)
        seen.add(stage)

    try:
        yield show
    finally:
        bar.remove_task(task)


def ready_listener(listener: Listener) -> Listener:
    """Waits for the local listener. If `words` has to stand in, says so."""
    if listener.name != LOCAL:
        return listener
    loading, fetching = say("cli.listener_loading"), say("cli.listener_downloading")
    label = loading if is_downloaded() else fetching
    if label == fetching and not err.is_terminal:
        err.print(say("cli.listener_skip", label=label), soft_wrap=True)
    with progress_bar() as bar:
        task, tenths = bar.add_task(label, total=None), {0}

        def show(share: float) -> None:
            bar.update(task, description=label if share < 1 else loading, total=1, completed=share)
            if int(10 * share) not in tenths and not err.is_terminal:
                err.print(say("cli.downloaded", share=share))
            tenths.add(int(10 * share))

        ready = wait_for(listener, show)
    if isinstance(ready, StandIn):
        warn(say("cli.listener_advice", why=ready.why))
    return ready


def ready_whisper(whisper: str) -> None:
    """For a voice bot. A first download takes minutes, which a call could not show."""
    with progress_bar() as bar, audio_progress(bar, "") as progress:
        model_folder(whisper, progress)


def explained(error: RingtrueError) -> str:
    message = error.message(_language)
    return say("cli.give_encoding", error=message) if isinstance(error, EncodingError) else message


def flags_for(notices: Iterable[Notice]) -> str:
    """The flags of `ringtrue grade` that would settle what was guessed."""
    codes = {notice.code for notice in notices}
    return ", ".join(flags for code, flags in _FLAGS.items() if code in codes)
