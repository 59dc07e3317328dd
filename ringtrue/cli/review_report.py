"""A review's report in the terminal, and the files that it is written to."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rich.text import Text

from calls import Language, RingtrueError
from ringtrue.cli.output import err, message_language, out, print_json, safe, warn
from ringtrue.cli.report import print_table
from ringtrue.render.texts import input_error
from ringtrue.runs.export import check_files, save
from ringtrue.runs.review import export
from ringtrue.runs.review.labels import AGENT, DATE
from ringtrue.runs.review.report import ReviewReport, Tile
from ringtrue.runs.review.store import ReviewStore

_WORST = 10


@dataclass(frozen=True)
class ReviewOutput:
    files: list[Path]
    language: Language | None
    as_json: bool
    corrected: Path | None
    by: str | None
    only: str | None

    def __post_init__(self) -> None:
        check_files(self.files)
        file = self.corrected
        if file and (file.suffix.lower() != ".jsonl" or not file.parent.is_dir()):
            raise input_error("review.bad_corrected", file=file)

    def present(self, store: ReviewStore, problems: Sequence[RingtrueError]) -> None:
        report = ReviewReport(store, self.language, self.by, self.only)
        spoken = report.in_language(message_language())
        if self.as_json:
            for call in export.reviewed_calls(report):
                print_json(call)
        else:
            _print(spoken)
        for line in spoken.warnings():
            warn(line)
        if report.labels.ambiguous:
            warn(spoken.say("give_order"))
        if not report.labels.origins:
            err.print(safe(spoken.say("give_pattern"), "dim"), soft_wrap=True)
        _offer_script(spoken)
        named = any(file.suffix.lower() == ".html" for file in self.files)
        files = self.files if named else [*self.files, store.beside(".html")]
        written = [(file, export.contents(report, file, problems)) for file in files]
        if self.corrected:
            written.append((self.corrected, export.corrected_lines(report)))
        for file, lines in written:
            save(file, lines, private=file not in (*self.files, self.corrected))
            err.print(safe(spoken.say("written", file=file)), soft_wrap=True)


def _print(report: ReviewReport) -> None:
    out.print(safe(f"{report.say('title')} · {report.title}", "bold underline"))
    out.print(safe(" · ".join(report.credits()), "dim"), soft_wrap=True)
    for finding in report.findings():
        out.print(safe(finding, "bold"), soft_wrap=True)
    out.print()
    for tile in report.tiles if report.team.graded else ():
        _print_tile(report, tile)
    for table in report.tables.values():
        print_table(table)
    worst = [row for row in report.worst_first[:_WORST] if report.reason(row)[0]]
    if worst:
        out.print(report.say("worst_calls"), style="bold")
    for row in worst:
        line, (reason, quote) = row.line, report.reason(row)
        score = "   –" if line.raw_score is None else f"{line.raw_score:.2f}"
        names = filter(None, (line.title, row.labels.get(AGENT), row.labels.get(DATE)))
        out.print(safe(f"  {score}  {' · '.join(names)}"), soft_wrap=True)
        out.print(_quoted(f"        {reason}", quote), soft_wrap=True)
    out.print()
    for remark in report.remarks():
        out.print(safe(remark, "dim"), soft_wrap=True)


def _print_tile(report: ReviewReport, tile: Tile) -> None:
    group, score = tile.group, tile.score
    side = report.say(f"side_{tile.side}") if group.name else ""
    about = " · ".join(filter(None, (score.interval, *score.notes, side)))
    colour = "red" if tile.side == "lower" else "dim"
    out.print(Text.assemble(safe(f"{tile.name}  {score.value} ", "bold"), safe(about, colour)))
    for line in filter(None, (tile.weakest, tile.trend)):
        out.print(safe(f"  {line}"), soft_wrap=True)
    for sign, faults in (("!", group.flags), ("-", group.faults)):
        for name, count, quote in faults:
            title = report.say("fault", name=name[report.language], count=count, total=group.graded)
            out.print(_quoted(f"  {sign} {title}", quote), soft_wrap=True)
    for line in tile.checks:
        out.print(safe(f"  ? {line}"), soft_wrap=True)
    out.print()


def _quoted(title: str, quote: str) -> Text:
    return Text.assemble(safe(title), safe(f" “{quote}”" if quote else "", "dim"))


def _offer_script(report: ReviewReport) -> None:
    """The file is a new one each time, so one that the lead has edited is never written over."""
    offer = report.about.offer
    if not (offer and offer.passages):
        return
    file = report.store.script_file(offer.as_file())
    if not file.exists():
        save(file, [offer.as_file()], private=True)
    counts = {"calls": offer.calls, "vetoed": offer.vetoed, "after": offer.vetoed_after}
    err.print(safe(report.say("script"), "bold"))
    err.print(safe(report.say("script_note", **counts)), soft_wrap=True)
    if offer.is_sweeping:
        err.print(safe(report.say("script_sweeping", share=offer.share), "yellow"), soft_wrap=True)
    for passage in offer.passages:
        err.print(_quoted(f"  {report.say('script_calls', count=passage.calls)}", passage.text))
    err.print(safe(report.say("script_file", file=file)), soft_wrap=True)
