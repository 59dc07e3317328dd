"""What a document or a call holds that a scenario can be made of."""

import re
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path

from calls import Language, Scene, load_yaml, spoken_length
from listening import likelihoods
from listening.gist import clauses_of, gist, sentences_of
from listening.wording.sentences import as_sentence
from personas import Angle
from ringtrue.drafting.advice import BLANK, LINE_CHARACTERS, LONG_POINT, figure_count
from simulator.phrases import join

WORDING = load_yaml(Path(__file__).with_name("wording.yaml"))
LIKELY, SURE = 0.5, 0.8
ANGLES: tuple[Angle, ...] = ("small_step", "risk", "social_proof", "benefit", "rapport")

_COURTESY = (
    *("greets", "thanks", "acknowledges", "introduces", "apologises", "empathises", "glad"),
    *("goodbye", "holds", "brief", "disclosure", "ask_identity", "ask_time", "invites"),
)
_QUOTES = '"“”「」 '
_SHORT_CLAUSE = 5
_SAME = 0.6  # of one text's content in another

_chances = lru_cache(maxsize=4096)(likelihoods)


@dataclass(frozen=True)
class Statement:
    """Something that the business says. `section` is one of wording.yaml's, "table" or none."""

    text: str
    section: str = ""
    label: str = ""  # of a sheet's "Price: $20"


@dataclass
class Exchange:
    """Something that a customer says, and the reply."""

    customer: str
    agent: str = ""
    section: str = ""
    before: str = ""  # what the agent had just said, in a call


@dataclass
class Material:
    language: Language
    scene: Scene
    spoken: bool = False  # from a call, where not every question gets its answer
    title: str = ""
    company: str = ""
    statements: list[Statement] = field(default_factory=list)
    exchanges: list[Exchange] = field(default_factory=list)
    rejected: list[str] = field(default_factory=list)  # replies that the customer would not take


@cache
def pattern(source: str) -> re.Pattern[str]:
    """One of wording.yaml's, where a long one is folded before a bar."""
    return re.compile(source.replace(" |", "|"), re.IGNORECASE)


def chance(words: str, *acts: str) -> float:
    """That the words do any one of these."""
    return max(_chances(words[:400])[act] for act in acts)


def is_question(words: str) -> bool:
    ended = words.rstrip(_QUOTES)
    return ended.endswith(("?", "？")) or (
        not ended.endswith(tuple(".。!！")) and chance(ended, "question") >= LIKELY
    )


def sentences(words: str) -> list[str]:
    """Without stage directions and quotation marks."""
    plain = pattern(WORDING["direction"]).sub("", words).strip(_QUOTES)
    return [part for each in sentences_of(plain) if spoken_length(part := each.strip(_QUOTES))]


def substance(sentence: str, language: Language, *, asking: bool = False) -> str:
    """Without the courtesy at either end and, unless `asking`, a question that it ends with."""
    sentence = pattern(WORDING["lead_in"]).sub("", sentence).lstrip(_QUOTES)
    clauses = clauses_of(sentence)
    if clauses and not asking and is_question(sentence):
        clauses.pop()
        while clauses and chance(clauses[-1], "question") >= LIKELY:
            clauses.pop()
    while clauses and _is_courtesy(clauses[0]) and not (asking and is_question(clauses[0])):
        clauses.pop(0)
    while clauses and _is_courtesy(clauses[-1]) and not (asking and is_question(clauses[-1])):
        clauses.pop()
    clauses = _within(clauses, LONG_POINT[language])
    if not clauses:
        return ""
    start = sentence.index(clauses[0])
    kept = sentence[start : sentence.rindex(clauses[-1]) + len(clauses[-1])]
    kept = pattern(WORDING["connective"]).sub("", kept)
    kept = re.sub(r"[,，;；、—]+$", "。" if language == "zh" else ".", kept)
    return kept if kept[1:2].isupper() else kept[0].upper() + kept[1:]


def _is_courtesy(clause: str) -> bool:
    if figure_count(clause) or chance(clause, "yes", "no") > max(0.8, chance(clause, *_COURTESY)):
        return False
    short = spoken_length(clause) <= _SHORT_CLAUSE
    named = BLANK.search(clause) or re.search(WORDING["addressed"], clause)
    if short and (named or not gist(clause).content) and not gist(clause).negative:
        return True
    return chance(clause, *_COURTESY) > max(LIKELY, chance(clause, "informs", "offer", "notice"))


def _within(clauses: list[str], most: int) -> list[str]:
    """The run of clauses with most figures that one turn can hold. A single one is never cut."""
    runs = []
    for start in range(min(len(clauses), 20)):
        end = start + 1
        while end < len(clauses) and spoken_length(" ".join(clauses[start : end + 1])) <= most:
            end += 1
        runs.append(clauses[start:end])
    return max(runs, key=lambda run: min(2, figure_count(" ".join(run))), default=[])


def trimmed(words: str, language: Language, *, asking: bool = False, blanks: bool = True) -> str:
    """The first sentences, as far as one turn holds them."""
    kept: list[str] = []
    for sentence in sentences(words)[:12]:
        part = substance(sentence, language, asking=asking)
        if part and (blanks or not BLANK.search(part)):
            if kept and spoken_length(" ".join([*kept, part])) > LONG_POINT[language]:
                break
            kept.append(as_sentence(part, language))
    whole = join(kept, language)
    return whole if len(whole) < LINE_CHARACTERS else ""


def figure_kinds(words: str) -> set[str]:
    """Whether it gives a price, a day or both."""
    kinds = {figure.kind for figure in gist(words).figures}
    return kinds & {"money"} | ({"day"} if kinds & {"date", "month", "weekday"} else set())


def informs(words: str) -> bool:
    tells = figure_count(words) or chance(words, "informs", "how_to", "explains", "benefit") >= 0.35
    return bool(tells) and chance(words, "defers", "holds") < LIKELY


def is_among(words: str, *others: str) -> bool:
    """Whether one of the others says much the same."""
    own = gist(words)
    return any(
        other
        and (
            words in other
            or (
                max(gist(other).share_of(own), own.share_of(gist(other))) >= _SAME
                and _same_figures(words, other)
            )
        )
        for other in others
    )


def _same_figures(words: str, other: str) -> bool:
    wanted = (figure for figure in gist(words).figures if not figure.is_slight)
    return all(any(given.states(figure) for given in gist(other).figures) for figure in wanted)
