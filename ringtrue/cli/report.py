"""A run's report in the terminal, and the files that it is written to."""

from dataclasses import dataclass
from pathlib import Path

from rich import box
from rich.table import Table as RichTable
from rich.text import Text

from calls import Language
from ringtrue.cli.output import err, message_language, out, print_json, safe, say, warn
from ringtrue.render.texts import text
from ringtrue.runs.export import check_files, csv_lines, exported_calls, json_lines, save
from ringtrue.runs.gate import Gates
from ringtrue.runs.plan import Plan
from ringtrue.runs.report import Report
from ringtrue.runs.store import Store
from ringtrue.runs.summary import Summary
from ringtrue.runs.tables import Shown, Table

_EXPORTS = {".jsonl": json_lines, ".csv": csv_lines}
_TONES = {"better": "green", "worse": "red"}


@dataclass(frozen=True)
class Output:
    files: list[Path]
    language: Language | None
    as_json: bool

    def __post_init__(self) -> None:
        check_files(self.files)

    def present(self, store: Store, plan: Plan, gates: Gates) -> int:
        """Returns the exit status."""
        summary = Summary(store, plan)
        report = Report(store, summary, self.language or message_language(), gates)
        if self.as_json:
            for call in exported_calls(store, plan):
                print_json(call)
        else:
            _print_opening(report)
            for table in report.tables.values():
                print_table(table)
        _print_words(report, to_stderr=self.as_json)
        self._write(Report(store, summary, self.language or plan.language, gates))
        return int(not summary.whole or not all(verdict.passed for verdict in report.verdicts))

    def _write(self, report: Report) -> None:
        store, named = report.store, any(file.suffix.lower() == ".html" for file in self.files)
        for file in self.files if named else [*self.files, store.path.with_suffix(".html")]:
            export = _EXPORTS.get(file.suffix.lower())
            save(
                file,
                export(store, report.summary.plan) if export else [report.html()],
                private=file not in self.files,
            )
            wrote = say("bench.wrote_calls" if export else "bench.wrote_report", file=file)
            err.print(safe(wrote), soft_wrap=True)


def _print_opening(report: Report) -> None:
    def worded(key: str) -> str:
        return text(key, report.language)

    for column in report.openings:
        out.print(safe(column.name, "bold underline"))
        unit = "report.raw_out_of" if column.uploaded else "card.out_of"
        both = ("card.sound", column.sound, unit), ("card.job", column.job, "card.out_of_100")
        for question, shown, unit in both:
            answer = (shown.value, "bold") if shown.estimate else (shown.notes[0], "dim")
            out.print(
                Text.assemble(
                    f"  {worded(question)}  ", answer, f" {worded(unit)}" * bool(shown.estimate)
                )
            )
        if delays := column.delays.line(report.language):
            out.print(Text.assemble(f"  {say('delay.question')}  ", (delays, "bold")))
        out.print(safe(f"  {' · '.join(column.rates)}"))
        out.print(f"  {column.faults_heading}")
        for title, quote in column.faults:
            out.print(Text.assemble(safe(f"  - {title} "), safe(f"“{quote}”", "dim")))
        out.print()


def _print_words(report: Report, *, to_stderr: bool) -> None:
    console, summary = err if to_stderr else out, report.summary
    for line in (" · ".join(report.credits()), *summary.remarks(report.language)):
        console.print(safe(line, "dim"), soft_wrap=True)
    for line in report.findings():
        console.print(safe(line, "bold"), soft_wrap=True)
    for line in report.warnings():
        warn(line)
    for verdict in report.verdicts:
        console.print(safe(verdict.words, "green" if verdict.passed else "red"), soft_wrap=True)


def print_table(table: Table) -> None:
    drawn = RichTable(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for heading in ("", *table.columns):
        drawn.add_column(safe(heading), overflow="fold")
    for label, cells in table.rows:
        drawn.add_row(safe(label), *(_cell(shown, table) for shown in cells))
    out.print(safe(table.title, "bold"))
    out.print(drawn)
    out.print()


def _cell(shown: Shown, table: Table) -> Text:
    colour = _TONES.get(shown.tone, "") if table.signed else ""
    interval = f" ({shown.interval})" if shown.interval else ""
    cell = Text.assemble((shown.value, f"bold {colour}"), interval, " " if shown.value else "")
    return cell.append(safe(", ".join(shown.notes), "dim"))
