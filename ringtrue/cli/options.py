"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

from calls import Language
from calls.aside import KINDS
from grading import Check
from grading.checks import read_checks
from grading.exempt import read_exempt
from ringtrue.render.texts import input_error
from ringtrue.work.reading import Channel

JUDGING = "Judging"
READING = "Reading files"
PLAYING = "Playing calls"

Json = Annotated[bool, Option("--json", help="Print JSON Lines and nothing else.")]
Concurrency = Annotated[int, Option(min=1, max=256, help="Calls under way at once.")]
CallsAtOnce = Annotated[
    int | None,
    Option(
        min=1, max=256, help="Calls under way at once. Default: several, or 1 with a voice bot."
    ),
]

JudgeName = Annotated[
    str | None,
    Option("--judge", metavar="builtin|MODEL", help="Who grades.", rich_help_panel=JUDGING),
]
NoDebias = Annotated[
    bool,
    Option("--no-debias", help="The ablation: an unguided model judge.", rich_help_panel=JUDGING),
]
Anchors = Annotated[
    list[Path] | None,
    Option(
        metavar="PATH", help="Your own calls, as a model judge's examples.", rich_help_panel=JUDGING
    ),
]
Exempt = Annotated[
    list[str] | None,
    Option(metavar="TEXT", help="Required wording, which costs nothing.", rich_help_panel=JUDGING),
]
ExemptFile = Annotated[
    Path | None, Option(help="A file of required wording, a line each.", rich_help_panel=JUDGING)
]
ChecksFile = Annotated[
    Path | None,
    Option(
        "--checks",
        metavar="FILE",
        help="Your own checks: YAML with must_say, must_not_say and questions.",
        rich_help_panel=JUDGING,
    ),
]
ChecksListener = Annotated[
    str | None,
    Option(
        "--listener",
        metavar="words|local|MODEL",
        help="Who hears the checks' sentences. Default: the judge's model, or else local.",
        rich_help_panel=JUDGING,
    ),
]
Allow = Annotated[
    list[str] | None, Option(metavar="VETO", help="Turn this veto off.", rich_help_panel=JUDGING)
]
Reasons = Annotated[
    Language | None,
    Option(help="Language of the reasons. Default: the call's.", rich_help_panel=JUDGING),
]

Whisper = Annotated[
    str | None,
    Option(
        metavar="MODEL",
        help="A faster-whisper name, a folder, or a Whisper checkpoint on the Hub.",
        rich_help_panel=READING,
    ),
]
NoCache = Annotated[
    bool,
    Option(
        "--no-cache",
        help="Transcribe again, and keep no transcript in RINGTRUE_HOME/transcripts.",
        rich_help_panel=READING,
    ),
]
SpokenLanguage = Annotated[
    Language | None,
    Option("--language", help="The calls' language. Default: detected.", rich_help_panel=READING),
]
AgentChannel = Annotated[
    Channel | None, Option(help="The agent's side of a stereo file.", rich_help_panel=READING)
]
AgentLabel = Annotated[
    str | None,
    Option(metavar="LABEL", help="The agent's label in a transcript.", rich_help_panel=READING),
]
Swap = Annotated[
    bool, Option("--swap", help="Exchange agent and customer.", rich_help_panel=READING)
]
Keep = Annotated[
    list[str] | None,
    Option(
        metavar="KIND",
        help=f"Count as speech what would be set aside: {', '.join(KINDS)}.",
        rich_help_panel=READING,
    ),
]
Mask = Annotated[
    bool,
    Option(
        "--mask",
        help="Replace card, ID and phone numbers and e-mail addresses before anything is sent or "
        "stored. Names and street addresses are not masked.",
        rich_help_panel=READING,
    ),
]
ClusterAddress = Annotated[
    str | None,
    Option(
        "--cluster",
        metavar="ADDRESS",
        help="Transcribe on this Dask cluster, such as tcp://HOST:8786. The audio travels to it, "
        "masked or not.",
        rich_help_panel=READING,
    ),
]
Encoding = Annotated[
    str | None, Option(help="Of text files, such as gb18030.", rich_help_panel=READING)
]

CustomerName = Annotated[
    str | None,
    Option(
        "--customer",
        metavar="builtin|MODEL",
        help="Who plays the customer.",
        rich_help_panel=PLAYING,
    ),
]
ListenerName = Annotated[
    str | None,
    Option(
        "--listener",
        metavar="words|local|MODEL",
        help="Who hears what the agent means. Default: the customer's model, or else local.",
        rich_help_panel=PLAYING,
    ),
]
Headers = Annotated[
    list[str] | None,
    Option(
        "--header",
        metavar="'NAME: VALUE'",
        help="Sent to an agent's address.",
        rich_help_panel=PLAYING,
    ),
]
Timeout = Annotated[
    float, Option(min=0.01, help="Seconds to wait for a bot's reply.", rich_help_panel=PLAYING)
]
VoiceName = Annotated[
    str | None,
    Option(
        "--voice",
        metavar="NAME|FILE.onnx|PROVIDER:MODEL@VOICE",
        help="The customer's, for a voice bot. English has a default.",
        rich_help_panel=PLAYING,
    ),
]
Recordings = Annotated[
    Path | None,
    Option(
        metavar="FOLDER",
        file_okay=False,
        help="Where calls with a voice bot are kept. Default: RINGTRUE_HOME/recordings.",
        rich_help_panel=PLAYING,
    ),
]
CataloguePaths = Annotated[
    list[Path] | None,
    Option(
        "--catalogue", metavar="PATH", help="A file or folder of your own scenarios and states."
    ),
]


def parse_headers(lines: list[str] | None) -> dict[str, str]:
    pairs = [line.partition(":") for line in lines or []]
    if not all(name.strip() and colon for name, colon, _ in pairs):
        # The text is not echoed, since it may be a secret.
        raise input_error("cli.bad_header")
    return {name.strip(): value.strip() for name, _, value in pairs}


def own_checks(file: Path | None, listener: str | None) -> tuple[Check, ...]:
    if listener and not file:
        raise input_error("checks.listener_alone")
    return read_checks(file) if file else ()


def exempt_phrases(phrases: list[str] | None, file: Path | None) -> tuple[str, ...]:
    given = [*(phrases or []), *(read_exempt(file) if file else [])]
    return tuple(filter(None, map(str.strip, given)))
