"""The phrase lists beside this file, checked and compiled for one language."""

from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from calls.text import Language
from calls.words import Words, load_yaml
from listening.wording.matcher import Matcher
from listening.wording.patterns import Choice, gap, inflections_in, parse

_FOLDER = Path(__file__).parent
_PARTS = _FOLDER / "parts.yaml"
_LONGEST_GAP = {"zh": 6, "en": 4}


class Cue(BaseModel, extra="forbid"):
    """Phrases, one pattern a line. `pattern => words` names the everyday way to say it."""

    zh: str = ""
    en: str = ""
    except_zh: str = ""  # near misses: a match that overlaps one of these does not count
    except_en: str = ""


_CUES = TypeAdapter(dict[str, Cue])


@dataclass(frozen=True)
class Phrase:
    cue: str
    near_miss: bool
    everyday: str
    inflections: frozenset[str]  # forms of its words that `everyday` does not fit


@dataclass(frozen=True)
class Lexicon:
    phrases: list[Phrase]
    matcher: Matcher


@cache
def load_cues() -> dict[str, Cue]:
    files = (file for file in sorted(_FOLDER.glob("*.yaml")) if file != _PARTS)
    return {n: cue for file in files for n, cue in _CUES.validate_python(load_yaml(file)).items()}


@cache
def _load_parts() -> dict[str, Words]:
    return TypeAdapter(dict[str, Words]).validate_python(load_yaml(_PARTS))


@cache
def _part(name: str, language: Language) -> Choice:
    if name == "..":
        return gap(_LONGEST_GAP[language])
    return _parsed("|".join(_load_parts()[name][language].splitlines()), language)


@cache
def _parsed(pattern: str, language: Language) -> Choice:
    return parse(pattern, partial(_part, language=language))


@cache
def load_lexicon(language: Language) -> Lexicon:
    phrases, patterns = [], []
    for name, cue in load_cues().items():
        for field in (language, f"except_{language}"):
            for line in getattr(cue, field).splitlines():
                pattern, _, everyday = line.partition("=>")
                inflections = inflections_in(pattern) if everyday else frozenset()
                phrases.append(Phrase(name, field != language, everyday.strip(), inflections))
                patterns.append(_parsed(pattern, language))
    return Lexicon(phrases, Matcher(patterns))
