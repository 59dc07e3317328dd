"""`ringtrue audit`."""

import asyncio
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from rich.table import Table
from typer import Argument, Exit, Option

from calls import parse_scene
from grading import GradeOptions
from grading.audit import (
    ALTERATIONS,
    Audit,
    AuditPlan,
    JudgeAudit,
    example_calls,
    plan_audit,
    run_audit,
)
from ringtrue.cli import options as opt
from ringtrue.cli.output import (
    complain,
    err,
    message_language,
    out,
    price,
    print_json,
    progress_bar,
    safe,
    say,
    warn,
    warn_passed_over,
)
from ringtrue.settings import Settings
from ringtrue.work.reading import open_reader, read_calls
from ringtrue.work.roles import Roles


def audit(
    paths: Annotated[
        list[Path] | None,
        Argument(
            metavar="[PATH...]", help="Your own calls, which may have an `origin` or a `rating`."
        ),
    ] = None,
    alter: Annotated[int, Option(min=0, help="How many of the calls to alter and repeat.")] = 8,
    repeats: Annotated[int, Option(min=1, max=20, help="Grades of each of those, unaltered.")] = 3,
    ablation: Annotated[bool, Option(help="Also audit a model without debiasing.")] = True,
    dry_run: Annotated[bool, Option("--dry-run", help="Count the requests, and stop.")] = False,
    scene: Annotated[str | None, Option(help="Default: the call's, or inferred.")] = None,
    as_json: opt.Json = False,
    concurrency: opt.Concurrency = 8,
    judge: opt.JudgeName = None,
    anchors: opt.Anchors = None,
    exempt: opt.Exempt = None,
    exempt_file: opt.ExemptFile = None,
    allow: opt.Allow = None,
    agent_label: opt.AgentLabel = None,
    agent_channel: opt.AgentChannel = None,
    encoding: opt.Encoding = None,
    whisper: opt.Whisper = None,
) -> None:
    """Measure how far a judge can be trusted."""
    options = GradeOptions(
        scene=parse_scene(scene) if scene else None,
        language=message_language(),
        exempt=opt.exempt_phrases(exempt, exempt_file),
        vetoes_off=tuple(allow or ()),
    )
    roles = Roles(Settings.load())
    plain = open_reader(roles.settings, whisper, encoding=encoding)
    chosen = roles.judge(judge, anchors=read_calls(anchors or [], plain))
    warn_passed_over(paths or [], plain)
    reader = replace(plain, agent_label=agent_label, agent_channel=agent_channel)
    calls = read_calls(paths, reader) if paths else example_calls()
    plan = plan_audit(calls, chosen, options, alter=alter, repeats=repeats, ablation=ablation)
    _announce(plan, own_calls=bool(paths))
    if dry_run:
        return
    result = asyncio.run(_run(plan, roles, concurrency))
    if as_json:
        print_json(result)
    else:
        _print_audit(result)
    if result.stopped:
        complain(say("audit.stopped", cause=result.stopped))
    raise Exit(int(any(each.unscored for each in result.judges)))


def _announce(plan: AuditPlan, *, own_calls: bool) -> None:
    usage = plan.estimate()
    extent = {"judge": plan.judges[0].name, "calls": len(plan.calls), "grades": plan.grades}
    lines = [
        say("audit.own_calls" if own_calls else "audit.example_calls", **extent),
        say(
            "audit.requests" if usage.requests else "audit.no_requests",
            usage=usage,
            price=price(usage),
        ),
    ]
    err.print(safe("\n".join(lines)), soft_wrap=True)
    if guessed := sum(any(x.code == "agent_guessed" for x in call.notices) for call in plan.calls):
        warn(say("audit.guessed", count=guessed))
    if plan.left_out:
        warn(say("audit.left_out", count=plan.left_out))


async def _run(plan: AuditPlan, roles: Roles, concurrency: int) -> Audit:
    async with roles:
        with progress_bar() as bar:
            task = bar.add_task(say("audit.working"), total=plan.grades)
            return await run_audit(
                plan, concurrency=concurrency, on_grade=lambda: bar.advance(task)
            )


def _print_audit(audit: Audit) -> None:
    for section in (_print_effects, _print_stability, _print_agreement):
        section(audit.judges)
    out.print()
    for each in audit.judges:
        counts = say("cli.counts", graded=each.graded, unscored=each.unscored)
        out.print(safe(f"{_label(each)}: {counts}"))
        for error in each.errors:
            out.print(safe(f"  {error}", "red"))
    if audit.usage.requests:
        cost = (
            say("card.unknown") if audit.usage.cost_usd is None else f"${audit.usage.cost_usd:.2f}"
        )
        out.print(say("audit.spent", requests=audit.usage.requests, cost=cost))


def _label(each: JudgeAudit) -> str:
    if each.debias is None:
        return each.judge
    return say("audit.debiased" if each.debias else "audit.not_debiased")


def _print_effects(judges: list[JudgeAudit]) -> None:
    language = message_language()
    table = _table("alteration", "judge", "raw", "score", "rose", "fell")
    for id_, alteration in ALTERATIONS.items():
        found = [(each, e) for each in judges for e in each.effects if e.alteration == id_]
        for place, (each, effect) in enumerate(found):
            table.add_row(
                "" if place else alteration.name[language],
                _label(each),
                f"{effect.raw_change:+.2f}",
                f"{effect.score_change.value:+.2f}",
                f"{effect.rose}/{effect.calls}",
                f"{effect.fell}/{effect.calls}",
                style="red" if effect.rewarded else None,
            )
    if not table.rows:
        return
    _heading("audit.effects")
    out.print(table)
    for each in judges:
        rewarded = [
            ALTERATIONS[e.alteration].name[language].lower() for e in each.effects if e.rewarded
        ]
        if each.effects:
            names = ", ".join(rewarded) or say("audit.none")
            out.print(safe(say("audit.rewards", judge=_label(each), names=names)))


def _print_stability(judges: list[JudgeAudit]) -> None:
    table = _table("judge", "spread", "widest", "same")
    for each in judges:
        if found := each.stability:
            spreads = f"{found.mean_spread:.2f}", f"{found.widest_spread:.2f}"
            table.add_row(_label(each), *spreads, f"{found.same_level}/{found.calls}")
    if table.rows:
        _heading("audit.stability")
        out.print(table)


def _print_agreement(judges: list[JudgeAudit]) -> None:
    table = _table("measure", "judge", "calls", "raw", "length")
    for each in judges:
        for found in each.agreement:
            auc = found.measure == "auc"
            table.add_row(
                safe(say("audit.auc" if auc else "audit.spearman", against=found.against)),
                _label(each),
                str(found.calls),
                *(
                    str(figure or say("audit.no_variation"))
                    for figure in (found.judge, found.length_only)
                ),
            )
    _heading("audit.agreement")
    out.print(table if table.rows else say("audit.not_measured"))


def _heading(key: str) -> None:
    out.print(f"\n{say(key)}", style="bold")


def _table(*headings: str) -> Table:
    table = Table(box=None, pad_edge=False)
    for heading in headings:
        table.add_column(say(f"audit.heading_{heading}"), overflow="fold")
    return table
