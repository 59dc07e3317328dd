"""Calls and grades, for a terminal."""

from collections import Counter
from statistics import fmean

from rich.table import Table
from rich.text import Text

from calls import Call, Language, Turn
from grading import RUBRIC, Grade
from ringtrue.cli.output import out, safe
from ringtrue.render import captions
from ringtrue.render.markup import clock
from ringtrue.render.texts import text
from simulator import PlayedCall

_COLOURS = {0: "red", 1: "yellow", 2: "green", None: "dim"}


def print_turn(turn: Turn, language: Language) -> None:
    time = "" if turn.start is None else f"{clock(turn.start)} "
    speaker = text(f"card.{turn.speaker}", language)
    colour = "cyan" if turn.speaker == "agent" else "magenta"
    out.print(Text.assemble((time, "dim"), (f"{speaker}: ", colour), safe(turn.text)))


def print_set_aside(call: Call, language: Language) -> None:
    """A line for each kind, under the name that --keep takes."""
    if call.set_aside:
        out.print(f"\n{text('card.set_aside', language)}", style="bold")
    for kind in dict.fromkeys(aside.kind for aside in call.set_aside):
        texts = (aside.text.strip() for aside in call.set_aside if aside.kind == kind)
        line = safe(f"{kind}: {' · '.join(dict.fromkeys(texts))[:400]}", "dim")
        out.print(line, no_wrap=True, overflow="ellipsis")


def print_scorecard(call: Call, grade: Grade) -> None:
    language = grade.language
    verdict = captions.verdict(grade, language)
    if grade.score is not None:
        verdict = f"{grade.score:.2f} / 2  {verdict}"
    out.print()
    out.print(safe(verdict, f"bold {_COLOURS[grade.level]}"))
    if grade.vetoes:
        out.print(text("card.otherwise", language, score=f"{grade.raw_score:.2f}"))
    labels = [grade.id or "", *captions.credits(call, grade, language)]
    out.print(safe(" · ".join(filter(None, labels)), "dim"))
    if grade.error:
        out.print(safe(grade.error, "red"))
    else:
        _print_findings(grade)
        _print_dimensions(grade)
    _print_beside(call, language)
    print_set_aside(call, language)
    for remark in captions.remarks(call, grade, language):
        out.print(safe(remark, "dim"))


def print_summary(grades: list[Grade]) -> None:
    table = Table(box=None, pad_edge=False)
    for heading in ("call", "scene", "score", "raw", "vetoes"):
        table.add_column(heading, overflow="fold")
    for grade in grades:
        figures = [
            "–" if value is None else f"{value:.2f}" for value in (grade.score, grade.raw_score)
        ]
        vetoes = ", ".join(dict.fromkeys(veto.rule for veto in grade.vetoes))
        table.add_row(
            safe(grade.id or ""),
            (grade.scene or "") + ("?" if grade.scene_inferred else ""),
            safe(figures[0], _COLOURS[grade.level]),
            figures[1],
            safe(f"unscored: {grade.error_kind}" if grade.error else vetoes),
        )
    out.print()
    out.print(table)
    scores = [grade.score for grade in grades if grade.score is not None]
    raw = [grade.raw_score for grade in grades if grade.raw_score is not None]
    means = f" Mean score {fmean(scores):.2f}, {fmean(raw):.2f} before vetoes." if scores else ""
    kinds = Counter(grade.error_kind for grade in grades)
    unanswered = f" ({kinds['unanswered']} unanswered)" if kinds["unanswered"] else ""
    counts = f"{len(scores)} graded, {len(grades) - len(scores)} unscored{unanswered}."
    out.print(safe(f"\n{counts}{means} Judge: {grades[0].judge}."))
    for kind, error in {grade.error_kind: grade.error for grade in grades if grade.error}.items():
        out.print(safe(f"{kind}: {error}", "red"), soft_wrap=True)
    _print_notices(grades)


def _print_notices(grades: list[Grade]) -> None:
    """One line for each kind of notice, in the words of its first."""
    notices = [notice for grade in grades for notice in grade.notices]
    first = {notice.code: notice for notice in reversed(notices)}
    counts = Counter(code for grade in grades for code in {n.code for n in grade.notices})
    for code, count in counts.items():
        out.print(safe(f"In {count} of {len(grades)} calls, such as: {first[code].en}", "dim"))


def _print_findings(grade: Grade) -> None:
    language = grade.language
    findings = [("veto", RUBRIC.vetoes[found.rule].name, found) for found in grade.vetoes]
    findings += [("penalty", RUBRIC.penalties[found.rule].name, found) for found in grade.penalties]
    for kind, name, found in findings:
        label = f"{text(f'card.{kind}', language)} · {name[language]}"
        turn = text("card.turn", language, number=found.turn)
        out.print(Text.assemble((label, "red"), safe(f" ({turn}) “{found.quote}”")))
    if grade.fixes:
        out.print(f"\n{text('card.fixes', language)}", style="bold")
    for fix in grade.fixes:
        out.print(safe(f"{text('card.turn', language, number=fix.turn)} “{fix.quote}”", "yellow"))
        out.print(safe(f"  {fix.problem}\n  → {fix.suggestion}"))


def _print_dimensions(grade: Grade) -> None:
    table = Table(box=None, pad_edge=False, show_header=False)
    for id, mark in grade.dimensions.items():
        table.add_row(
            RUBRIC.dimensions[id].name[grade.language],
            Text("–" if mark.score is None else str(mark.score), _COLOURS[mark.score]),
            safe(mark.reason),
        )
    table.columns[-1].overflow = "fold"
    out.print(f"\n{text('card.dimensions', grade.language)}", style="bold")
    out.print(table)


def _print_beside(call: Call, language: Language) -> None:
    if figures := captions.timing_figures(call, language):
        out.print(f"\n{text('card.timing', language)}", style="bold")
        out.print(" · ".join(f"{name} {value}" for name, value in figures.items()))
    # A side that failed did not hang up, and the job was never finished.
    if isinstance(call, PlayedCall) and not call.error:
        keys = {"outcome": call.outcome, "ended": call.ended_by}
        ending = [text(f"card.{key}_{value}", language) for key, value in keys.items() if value]
        out.print(f"\n{text('card.job', language)} {' · '.join(ending)}", style="bold")
        for fact in call.facts:
            out.print(safe(f"{'✓' if fact.conveyed else '✗'} {fact.text}"))
            if why := captions.why_not(fact, language):
                out.print(safe(f"  {why}", "yellow"))
