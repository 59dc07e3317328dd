"""Calls and grades, for a terminal."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain
from statistics import fmean

from rich.table import Table
from rich.text import Text

from calls import Call, Language, Turn
from grading import RUBRIC, CheckResult, Conduct, Finding, Grade
from ringtrue.cli.output import message_language, out, safe, say
from ringtrue.render import captions, verdicts
from ringtrue.render.checks import check_label, check_tally, checks_note
from ringtrue.render.delays import Delays, delay_context
from ringtrue.render.markup import clock
from ringtrue.render.texts import text
from ringtrue.render.verdicts import Verdict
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
    out.print()
    _print_verdict("sound", verdicts.sound(call, grade, language), "{:.2f} / 2", language)
    _print_verdict("job", verdicts.job(call, grade, language), "{} / 100", language)
    if isinstance(call, PlayedCall) and not call.error:
        _print_facts(call, language)
    _print_delays(Delays.of(call), language)
    for each in grade.conduct:
        _print_finding("conduct", text(f"card.flag_{each.flag}", language), each, language)
    labels = [grade.id or "", *captions.credits(call, grade, language)]
    out.print(safe(" · ".join(filter(None, labels)), "dim"))
    _print_checks(grade.checks, language)
    if grade.error:
        out.print(safe(grade.error, "red"))
    else:
        _print_findings(grade)
        _print_dimensions(grade)
    _print_timing(call, language)
    print_set_aside(call, language)
    for remark in captions.remarks(call, grade, language):
        out.print(safe(remark, "dim"))


def print_summary(graded: Sequence[tuple[Call, Grade]]) -> None:
    """Uploaded calls lead with the raw score, and played ones with the score and the job."""
    grades = [grade for _, grade in graded]
    played = [call for call, _ in graded if isinstance(call, PlayedCall)]
    headings = ("score", "raw", "job", "outcome") if played else ("scene", "raw", "score")
    table = Table(box=None, pad_edge=False)
    for heading in ("call", *headings, "flags"):
        table.add_column(say(f"cli.heading_{heading}"), overflow="fold")
    for call, grade in graded:
        cells = _cells(call, grade)
        table.add_row(*(cells[heading] for heading in ("call", *headings, "flags")))
    out.print()
    out.print(table)
    scores = [grade.score for grade in grades if grade.score is not None]
    unanswered = sum(grade.error_kind == "unanswered" for grade in grades)
    counts = say(
        "cli.counts_unanswered" if unanswered else "cli.counts",
        graded=len(scores),
        unscored=len(grades) - len(scores),
        unanswered=unanswered,
    )
    means = _means(grades, played) if scores else []
    out.print(safe("\n" + " ".join([counts, *means, say("cli.judged_by", name=grades[0].judge)])))
    _print_delays(Delays.pooled([Delays.of(call) for call in played]), message_language())
    _print_tallies(grades)
    for kind, error in {grade.error_kind: grade.error for grade in grades if grade.error}.items():
        out.print(safe(f"{kind}: {error}", "red"), soft_wrap=True)
    _print_notices(grades)


def _cells(call: Call, grade: Grade) -> dict[str, Text]:
    lead = "score" if isinstance(call, PlayedCall) else "raw"
    colour = _COLOURS[verdicts.sound(call, grade, "en").level]
    cells = {
        name: Text("–" if value is None else f"{value:.2f}", colour if name == lead else "")
        for name, value in (("score", grade.score), ("raw", grade.raw_score))
    }
    if isinstance(call, PlayedCall):
        job = verdicts.job(call, grade, "en")
        cells["job"] = Text("–" if job.figure is None else str(job.figure), _COLOURS[job.level])
        cells["outcome"] = Text(call.outcome or "")
    conduct = [Text(flag, "red") for flag in dict.fromkeys(each.flag for each in grade.conduct)]
    vetoes = map(Text, dict.fromkeys(veto.rule for veto in grade.vetoes))
    failed = sum(check.passed is False for check in grade.checks)
    checks = [Text(say("checks.failed", count=failed), "red")] if failed else []
    flags = Text(", ").join([*conduct, *checks, *vetoes])
    return cells | {
        "call": safe(grade.id or ""),
        "scene": Text((grade.scene or "") + ("?" if grade.scene_inferred else "")),
        "flags": safe(say("cli.unscored_kind", kind=grade.error_kind)) if grade.error else flags,
    }


def _means(grades: list[Grade], played: list[PlayedCall]) -> list[str]:
    score = fmean(grade.score for grade in grades if grade.score is not None)
    raw = fmean(grade.raw_score for grade in grades if grade.raw_score is not None)
    flagged = say("cli.flagged", count=sum(bool(grade.conduct) for grade in grades))
    if jobs := [call.job.percent for call in played if call.job]:
        return [say("cli.means_played", score=score, raw=raw, job=fmean(jobs)), flagged]
    return [say("cli.means_uploaded", score=score, raw=raw), flagged]


def _print_verdict(question: str, verdict: Verdict, form: str, language: Language) -> None:
    figure = "" if verdict.figure is None else f"{form.format(verdict.figure)}  "
    answer = safe(figure + verdict.words, f"bold {_COLOURS[verdict.level]}")
    out.print(Text.assemble(f"{text(f'card.{question}', language)}  ", answer))
    for line in verdict.details:
        out.print(safe(f"  {line}"))


def _print_delays(delays: Delays, language: Language) -> None:
    if line := delays.line(language):
        out.print(Text.assemble(f"{text('delay.question', language)}  ", (line, "bold")))
        out.print(f"  {delay_context([delays], language)}", style="dim")


def _print_facts(call: PlayedCall, language: Language) -> None:
    for fact in call.facts:
        out.print(safe(f"  {'✓' if fact.conveyed else '✗'} {fact.text}"))
        if why := captions.why_not(fact, language):
            out.print(safe(f"    {why}", "yellow"))


def _print_checks(results: Sequence[CheckResult], language: Language) -> None:
    if not results:
        return
    out.print(f"\n{text('checks.title', language)}", style="bold")
    table = Table(box=None, pad_edge=False, show_header=False)
    for result in results:
        label = check_label(result, language)
        lines = [safe(f"{label.kind} · {result.text}")]
        if result.quote:
            turn = "" if result.turn is None else f"{captions.turn_name(result.turn, language)} "
            lines.append(safe(f"{turn}“{result.quote}”", "dim"))
        lines += [safe(label.why, "dim")] if label.why else []
        table.add_row(
            Text(f"{label.sign} {label.answer}", _COLOURS[label.level]), Text("\n").join(lines)
        )
    table.columns[0].no_wrap, table.columns[1].overflow = True, "fold"
    out.print(table)
    out.print(safe(checks_note(results, language) + "\n", "dim"))


def _print_tallies(grades: list[Grade]) -> None:
    language, by_check = message_language(), defaultdict(list)
    for result in (result for grade in grades for result in grade.checks):
        by_check[result.id].append(result)
    for results in by_check.values():
        label, tally = check_label(results[0], language), check_tally(results, language)
        why = label.why if results[0].why == "needs_model" else ""
        out.print(safe(f"{label.kind} · {results[0].text}\n  {why or tally}"))
    if by_check:
        out.print(safe(checks_note(chain(*by_check.values()), language), "dim"))


def _print_notices(grades: list[Grade]) -> None:
    """One line for each kind of notice, in the words of its first."""
    notices = [notice for grade in grades for notice in grade.notices]
    first = {notice.code: notice for notice in reversed(notices)}
    counts = Counter(code for grade in grades for code in {n.code for n in grade.notices})
    for code, count in counts.items():
        line = say("cli.notice_in", count=count, total=len(grades), words=first[code])
        out.print(safe(line, "dim"))


def _print_findings(grade: Grade) -> None:
    language = grade.language
    findings = [("veto", RUBRIC.vetoes[found.rule].name, found) for found in grade.vetoes]
    findings += [("penalty", RUBRIC.penalties[found.rule].name, found) for found in grade.penalties]
    for kind, name, found in findings:
        _print_finding(kind, name[language], found, language)
    if fixes := verdicts.sure_fixes(grade):
        out.print(f"\n{text('card.fixes', language)}", style="bold")
    for fix in fixes:
        out.print(safe(f"{captions.turn_name(fix.turn, language)} “{fix.quote}”", "yellow"))
        out.print(safe(f"  {fix.problem}\n  → {fix.suggestion}"))


def _print_finding(kind: str, name: str, found: Conduct | Finding, language: Language) -> None:
    label, turn = text(f"card.{kind}", language), captions.turn_name(found.turn, language)
    out.print(Text.assemble((f"{label} · {name}", "red"), safe(f" ({turn}) “{found.quote}”")))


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


def _print_timing(call: Call, language: Language) -> None:
    if figures := captions.timing_figures(call, language):
        out.print(f"\n{text('card.timing', language)}", style="bold")
        out.print(" · ".join(f"{name} {value}" for name, value in figures.items()))
