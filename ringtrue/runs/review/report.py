"""A review's report, in one language: who needs coaching, on what, and how it is going."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import cached_property
from typing import NamedTuple

from calls import Language
from grading import RUBRIC
from grading.corrections import Kind
from ringtrue.render.captions import role_name
from ringtrue.render.texts import input_error, text
from ringtrue.runs import figures
from ringtrue.runs.figures import Figure, Results
from ringtrue.runs.review.labels import AGENT, DATE, Labels, fold
from ringtrue.runs.review.store import ReviewStore
from ringtrue.runs.review.team import (
    FEWEST_CALLS,
    CheckCount,
    Group,
    Row,
    Side,
    grouped,
    is_ranked,
    ranked,
    side,
)
from ringtrue.runs.stats import without
from ringtrue.runs.tables import Shown, Table, Tables, show
from ringtrue.settings import BUILTIN

_TILES = 24
_ROWS = 500
_WEEKS = 13
_NAMED = 5
_NOTED = (
    "agent_guessed",
    "scene_inferred",
    "fillers_removed",
    "fillers_doubtful",
    "correction_replaced",
)


class Tile(NamedTuple):
    """One agent, or one value of the key that the calls are grouped by."""

    group: Group
    name: str
    side: Side
    score: Shown
    weakest: str
    trend: str
    checks: list[str]


class ReviewReport:
    """With `only`, it is of that agent's calls, and names nobody else."""

    def __init__(
        self,
        store: ReviewStore,
        language: Language | None = None,
        by: str | None = None,
        only: str | None = None,
    ) -> None:
        self.store, self.about = store, store.about
        lines = store.lines()
        self.labels = Labels(lines, self.about.naming)
        spoken = Counter(line.language for line in lines).most_common(1)
        self.language: Language = language or (spoken[0][0] if spoken else "en")
        self.by = self.labels.key(by) if by else AGENT
        pairs = zip(lines, self.labels.of, strict=True)
        self.everyone = Group("", [Row(line, labels, line.result()) for line, labels in pairs])
        self.team = self._agent(only) if only else self.everyone
        self.only = self.team.name

    def in_language(self, language: Language) -> "ReviewReport":
        """The figures are shared, so it must be called before any words are asked for."""
        other = copy(self)
        other.language = language
        return other

    @property
    def title(self) -> str:
        return self.only or self.about.title or self.store.name

    @cached_property
    def groups(self) -> list[Group]:
        return ranked(grouped(self.team.rows, self.by))

    @cached_property
    def worst_first(self) -> list[Row]:
        return sorted(self.team.rows, key=lambda row: row.line.worth)

    def say(self, key: str, /, **values: object) -> str:
        return text(f"review.{key}", self.language, **values)

    def key_name(self, key: str) -> str:
        ours = (AGENT, DATE, "week", "file", "folder", "scene")
        return self.say(f"key_{key}") if key in ours else key

    def groupings(self) -> list[tuple[str, str]]:
        return [(key, self.key_name(key)) for key in self.labels.all_keys]

    def name_of(self, group: Group) -> str:
        if self.by == "scene" and group.name in RUBRIC.scenes:
            return RUBRIC.scenes[group.name].name[self.language]
        return group.name or self.say("everyone" if len(self.groups) == 1 else "unnamed")

    def findings(self) -> list[str]:
        """What the lead came for, the most pressing first."""
        return [*self._coaching(), *self._conduct(), *self._checks(), *self._team()]

    @cached_property
    def tiles(self) -> list[Tile]:
        return [
            Tile(
                group,
                self.name_of(group),
                self.sides[group.name],
                show(group.score, "mean", self.language),
                self._weakest(group),
                self._trend(group),
                [self._check(each) for each in group.checks],
            )
            for group in self.groups[:_TILES]
        ]

    @cached_property
    def tables(self) -> dict[str, Table]:
        """Those that have something to compare."""
        groups = [(self._listed_name(group), group) for group in self.groups[:_ROWS]]
        weeks = [(week.name, week) for week in self.team.weeks[-_WEEKS:]]
        columns = {self.say("everyone"): self.everyone.results}
        tables = Tables(
            ({self.only: self.team.results} if self.only else {}) | columns, self.language
        )
        found = {
            "groups": self._table("groups", groups if groups[1:] else []),
            "weeks": self._table("weeks", weeks if self.by != "week" else []),
            "dimensions": tables.dimensions(),
        }
        return {name: table for name, table in found.items() if table.rows and self.team.graded}

    def credits(self) -> list[str]:
        lines = [row.line for row in self.team.rows]
        days = sorted(row.labels[DATE] for row in self.team.rows if DATE in row.labels)
        judges = dict.fromkeys(role_name(x.judge, self.language) for x in lines if x.judge)
        return [
            self.say("extent", calls=len(lines), graded=self.team.graded),
            *([self.say("days", first=days[0], last=days[-1])] if days else []),
            *(text("card.judge", self.language, name=name) for name in judges),
            *([self.say("masked")] if self.about.masked else []),
        ]

    def warnings(self) -> list[str]:
        """What is missing from the figures."""
        lines = [row.line for row in self.team.rows]
        waiting = sum(line.status == "waiting" for line in lines)
        found = [self.say("waiting", count=waiting)] if waiting else []
        errors = {line.error_kind: line.error for line in lines if line.error}
        for kind, count in Counter(line.error_kind for line in lines if line.error).items():
            found.append(self.say("unscored", count=count, cause=errors[kind]))
        if len({line.judging for line in lines if line.status == "graded"}) > 1:
            found.append(self.say("mixed"))
        if ambiguous := self.labels.ambiguous:
            found.append(self.say("ambiguous", count=len(ambiguous), example=ambiguous[0]))
        if self.labels.unmatched and not self.only:
            found.append(self.say("unmatched", count=self.labels.unmatched))
        return found

    def remarks(self) -> list[str]:
        """What a reader should know before trusting the figures."""
        rows, origins = self.team.rows, self.labels.origins
        found = [*self._corrections(), self.say("raw_leads")]
        if rules := self.about.rules:
            counts = {
                name: len(getattr(rules, name)) for name in ("checks", "exempt", "vetoes_off")
            }
            scene = RUBRIC.scenes[rules.scene].name[self.language] if rules.scene else "–"
            found.append(self.say("kept_rules", scene=scene, **counts))
        if not self.only and origins:
            sources = " / ".join(self.say(f"from_{origin}") for origin in origins)
            found.append(self.say("names_from", sources=sources))
        for key in (AGENT, DATE):
            if count := sum(key not in row.labels for row in rows):
                found.append(self.say(f"no_{key}", count=count))
        notices = Counter(code for row in rows for code in row.line.notices)
        found += [self.say(code, count=notices[code]) for code in _NOTED if notices[code]]
        if any(row.line.conduct for row in rows):
            found.append(self.say("flags_are_rough"))
        judges = Counter(row.line.judge for row in rows if row.line.judge)
        if set(judges) == {BUILTIN}:
            found.append(text("report.builtin_judge", self.language))
        elif judges[BUILTIN]:
            found.append(self.say("some_builtin", count=judges[BUILTIN]))
        if judges[BUILTIN] and any(
            check.check.kind == "question" and len(check.answers) == 1 and check.answers["unsure"]
            for check in self.team.checks
        ):
            found.append(self.say("questions_need_model"))
        return found + ([self.say("mask_limits")] if self.about.masked else [])

    def reason(self, row: Row) -> tuple[str, str]:
        """Why a call stands where it does in the list, and the line that shows it."""
        line = row.line
        if line.failed_checks and not line.conduct:
            check = min(line.failed_checks, key=lambda each: each.kind != "must_not_say")
            said = check.quote if check.kind == "must_not_say" else ""
            return self.say(f"failed_{check.kind}", text=check.text), said
        if line.reason:
            return line.reason[0][self.language], line.reason[1]
        return line.error or (self.say("not_graded") if line.status == "waiting" else ""), ""

    def _agent(self, name: str) -> Group:
        agents = {fold(group.name): group for group in grouped(self.everyone.rows, AGENT)}
        if fold(name) not in agents:
            known = ", ".join(sorted(filter(None, (x.name for x in agents.values())))[:30])
            raise input_error("review.no_agent", name=name[:80], known=known or "–")
        return agents[fold(name)]

    @cached_property
    def sides(self) -> dict[str, Side]:
        whole, among = self.everyone.score.mean, sum(map(is_ranked, self.groups))
        sides: dict[str, Side] = {}
        for group in self.groups:
            own = group.score.mean
            against = side(own, whole and own and without(whole, own), among)
            # With enough calls of their own and too few of the others', nothing is clear.
            enough = "unclear" if against == "too_few" else against
            sides[group.name] = enough if is_ranked(group) else "too_few"
        return sides

    def _coaching(self) -> Iterator[str]:
        lower = [group for group in self.groups if self.sides[group.name] == "lower"]
        for group in lower[:_NAMED]:
            yield self.say(
                "coach" if self.by == AGENT else "below",
                name=self.name_of(group),
                mean=group.mean,
                count=group.graded,
                team=self.everyone.mean,
                weakest=self._weakest(group),
            ).strip()
        if lower[_NAMED:]:
            yield self.say("more_below", count=len(lower) - _NAMED)
        compared, named = sum(map(is_ranked, self.groups)), any(x.name for x in self.groups)
        if not lower and not self.only and named and self.team.graded:
            yield self.say("none_below" if compared > 1 else "none_ranked", fewest=FEWEST_CALLS)

    def _conduct(self) -> Iterator[str]:
        if flagged := [row for row in self.team.rows if row.line.conduct]:
            yield self.say("flagged", count=len(flagged), who=self._whose(flagged))

    def _checks(self) -> Iterator[str]:
        if failed := [row for row in self.team.rows if row.line.failed_checks]:
            yield self.say("checks_failed", count=len(failed), who=self._whose(failed))

    def _team(self) -> Iterator[str]:
        if (mean := self.team.mean) is None:
            return
        yield self.say(
            "own" if self.only else "team",
            mean=mean,
            team=self.everyone.mean,
            weakest=self._weakest(self.team),
        ).strip()
        if trend := self._trend(self.team):
            yield trend

    def _whose(self, rows: Sequence[Row]) -> str:
        counts = Counter(filter(None, (row.labels.get(AGENT) for row in rows)))
        names = [f"{name} {count}" for name, count in counts.most_common(_NAMED)]
        names += ["…"] * (len(counts) > _NAMED)
        return self.say("whose", names=", ".join(names)) if names and not self.only else ""

    def _weakest(self, group: Group) -> str:
        if (id := group.weakest) is None:
            return ""
        name = RUBRIC.dimensions[id].name[self.language]
        return self.say("weakest", name=name, mark=group.marks[id])

    def _trend(self, group: Group) -> str:
        if (trend := group.trend) is None:
            return ""
        return self.say(f"trend_{trend.side}", week=trend.week, now=trend.now, before=trend.before)

    def _check(self, count: CheckCount) -> str:
        if count.check.why == "needs_model" and set(count.answers) == {"unsure"}:
            return self.say("check_needs_model", text=count.check.text)
        answers = {answer: count.answers[answer] for answer in ("yes", "no", "unsure")}
        return self.say(f"check_{count.check.kind}", text=count.check.text, **answers)

    def _corrections(self) -> Iterator[str]:
        lines = [row.line for row in self.team.rows]
        if count := sum(line.corrected for line in lines):
            yield self.say("corrected", count=count)
        counts: dict[Kind, tuple[int, int]] = {}
        for kind, (same, total) in (each for line in lines for each in line.agreed.items()):
            before = counts.get(kind, (0, 0))
            counts[kind] = before[0] + same, before[1] + total
        if counts:
            parts = (
                self.say(f"agreed_{kind}", same=same, total=total, share=same / total)
                for kind, (same, total) in counts.items()
            )
            looked = sum(bool(line.agreed) for line in lines)
            yield self.say("agreement", count=looked, parts=" · ".join(parts))

    def _listed_name(self, group: Group) -> str:
        few = group.name and not is_ranked(group)
        return self.say("unranked", name=self.name_of(group)) if few else self.name_of(group)

    def _table(self, name: str, groups: Sequence[tuple[str, Group]]) -> Table:
        measures: dict[str, Callable[[Results], Figure]] = {
            "any_veto": figures.vetoed,
            "flagged": figures.flagged,
        }
        rows = []
        for label, group in groups:
            cells = [group.score, *(measure(group.results) for measure in measures.values())]
            rows.append((label, [show(cell, "mean", self.language) for cell in cells]))
        headings = [text(f"report.{key}", self.language) for key in ("raw", *measures)]
        title = self.say(name, key=self.key_name(self.by))
        return Table(title, self.say(f"{name}_note", fewest=FEWEST_CALLS), headings, rows, "mean")
