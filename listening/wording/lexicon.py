"""The phrase lists beside this file, checked and compiled for one language."""

from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from calls.call import Speaker
from calls.text import Language
from calls.words import Words, load_yaml
from listening.wording.matcher import Matcher
from listening.wording.patterns import Choice, gap, parse, words_in

_FOLDER = Path(__file__).parent
_PARTS = _FOLDER / "parts.yaml"
_ONLY_FROM = {"customer": "customer"} | dict.fromkeys(
    ("formality", "jargon", "register", "scenes", "selling", "speech"), "agent"
)
_LONGEST_GAP = {"zh": 6, "en": 4}


class Cue(BaseModel, extra="forbid"):
    """Phrases, one pattern a line. `pattern => words` names the everyday way to say it."""

    zh: str = ""
    en: str = ""
    except_zh: str = ""  # near misses: a match that overlaps one of these does not count
    except_en: str = ""
    negatable: bool = False  # does not count straight after a negation
    negated: str | None = None  # the cue that it then becomes


_CUES = TypeAdapter(dict[str, Cue])


@dataclass(frozen=True)
class Phrase:
    cue: str
    near_miss: bool
    everyday: str


@dataclass(frozen=True)
class Lexicon:
    cues: dict[str, Cue]
    phrases: list[Phrase]
    matcher: Matcher


@cache
def load_cues(speaker: Speaker | None = None) -> dict[str, Cue]:
    """Every cue by name, or those that mean something from this speaker."""
    files = (file for file in sorted(_FOLDER.glob("*.yaml")) if file != _PARTS)
    return {
        name: cue
        for file in files
        if speaker is None or _ONLY_FROM.get(file.stem, speaker) == speaker
        for name, cue in _load_file(file).items()
    }


@cache
def english_words() -> frozenset[str]:
    """Every English word that the lists name."""
    lists = [f"{cue.en} {cue.except_en}" for cue in load_cues().values()]
    return words_in(" ".join([*lists, *(part.en for part in _load_parts().values())]))


@cache
def _load_parts() -> dict[str, Words]:
    return TypeAdapter(dict[str, Words]).validate_python(load_yaml(_PARTS))


@cache
def _load_file(file: Path) -> dict[str, Cue]:
    return _CUES.validate_python(load_yaml(file))


@cache
def _part(name: str, language: Language) -> Choice:
    if name == "..":
        return gap(_LONGEST_GAP[language])
    return _parsed("|".join(_load_parts()[name][language].splitlines()), language)


@cache
def _parsed(pattern: str, language: Language) -> Choice:
    return parse(pattern, partial(_part, language=language))


@cache
def load_lexicon(language: Language, speaker: Speaker | None = None) -> Lexicon:
    phrases, patterns = [], []
    for name, cue in load_cues(speaker).items():
        for field in (language, f"except_{language}"):
            for line in getattr(cue, field).splitlines():
                pattern, _, everyday = line.partition("=>")
                phrases.append(Phrase(name, field != language, everyday.strip()))
                patterns.append(_parsed(pattern, language))
    return Lexicon(load_cues(speaker), phrases, Matcher(patterns))
