"""From a document or a call to a scenario that plays as it stands. The API, CLI and page use it."""

import asyncio
import re
import secrets
from pathlib import Path
from zlib import crc32

from pydantic import BaseModel

from calls import Call, InputError, Language, Notice, Scene, Turn, detect_language, documents
from calls.language import other_language
from calls.masking import Mask
from listening import hear_acts
from personas import Scenario, parse_scenario, scenario_text
from providers import ChatModel
from ringtrue.drafting.advice import note, warnings
from ringtrue.drafting.document import from_document, has_parts
from ringtrue.drafting.extract import Extraction
from ringtrue.drafting.outline import outline_of, scenario_of
from ringtrue.drafting.transcript import from_call
from ringtrue.drafting.written import write_scenario
from ringtrue.render.texts import input_error, text
from ringtrue.settings import BUILTIN
from ringtrue.work.reading import Progress, Reader, is_audio, or_raise
from ringtrue.work.roles import Roles

Source = str | Call  # a document's text, or a call

MOST_CHARACTERS = 100_000
_LEAST_TURNS = 3
_MASK = Mask(secrets.token_bytes(16))  # its key is for names, which a draft does not keep
# The state that a customer who does this is in. Of two that are heard as often, the first counts.
_STATES = {
    "refusal": "rejecting",
    "complaint": "negative",
    "busy": "busy",
    "doubt": "skeptical",
    "confused": "confused",
    "anxious": "anxious",
    "stall": "hesitant",
    "vague": "ambiguous",
    "praise": "positive",
    "buys": "interested",
    "asks": "inquisitive",
}


class ScenarioDraft(BaseModel):
    """`yaml` is the scenario's file. Each of the `notices` is something to look over."""

    id: str
    scene: Scene
    language: Language
    title: str
    yaml: str
    drafted_by: str
    notices: list[Notice]


def read_source(
    path: Path, reader: Reader, progress: Progress | None = None
) -> tuple[Source, list[Notice]]:
    """A file that holds several calls gives its first."""
    if not path.is_file():
        raise input_error("draft.no_file", path=path)
    if is_audio(path) or path.suffix.lower() not in documents.SUFFIXES:
        found = reader.read(path, progress)
        call = or_raise(next(found))
        return call, [note("source", "first_call")] if next(found, None) else []
    document, notices = documents.read_document(path, reader.encoding)
    if len(document) > MOST_CHARACTERS or not has_parts(document):
        found = reader.read(path)
        if _is_call(first := next(found)):
            return or_raise(first), [note("source", "first_call")] if next(found, None) else []
    return document, notices


def pasted_source(words: str) -> Source:
    first = None if has_parts(words) else next(Reader().read_text(words, "text"))
    return or_raise(first) if first and _is_call(first) else words


def _is_call(found: Call | InputError) -> bool:
    if isinstance(found, InputError):
        return False
    return len(found.turns) >= _LEAST_TURNS and len({turn.speaker for turn in found.turns}) == 2


async def draft_from(
    source: Source, model: ChatModel | None, scene: Scene | None = None
) -> ScenarioDraft:
    """Personal numbers are masked first, so that neither the model nor the draft has them."""
    source, language = await asyncio.to_thread(_prepared, source)
    scene = scene or (source.scene if isinstance(source, Call) else None)
    if model:
        scenario, notes = await write_scenario(model, source, language, scene)
        notes.insert(0, note("source", "by_model", name=model.name))
    else:
        scenario, notes = await asyncio.to_thread(_extracted, source, language, scene)
    if scene is None:
        notes.append(note("scene", "scene_guessed"))
    if isinstance(source, Call):
        state = await asyncio.to_thread(_state_of, source, scenario.states)
        scenario.states.sort(key=lambda id: id != state)
        notes += [
            note("source", "agent_guessed") for x in source.notices if x.code == "agent_guessed"
        ]
    title = scenario.script(language).title
    scenario.id = id_for(title)
    return ScenarioDraft(
        id=scenario.id,
        scene=scenario.scene,
        language=language,
        title=title,
        yaml=scenario_text(scenario),
        drafted_by=model.name if model else BUILTIN,
        notices=notes,
    )


async def draft_file(
    path: Path,
    reader: Reader,
    roles: Roles,
    model: str | None = None,
    scene: Scene | None = None,
    progress: Progress | None = None,
) -> ScenarioDraft:
    """With no form to show what would play badly, that is among the notices."""
    async with roles:
        writer = roles.writer(model)
        source, notices = read_source(path, reader, progress)
        draft = await draft_from(source, writer, scene)
    outline = outline_of(parse_scenario(draft.yaml, draft.id), draft.language)
    draft.notices = [*notices, *draft.notices, *warnings(outline)]
    return draft


def id_for(title: str) -> str:
    words = "-".join(re.findall("[a-z0-9]+", title.lower()))[:40].strip("-")
    return words if words and detect_language(title) == "en" else f"own-{crc32(title.encode()):08x}"


def masked_call(call: Call) -> Call:
    """What was said, and nothing else that the call holds."""
    turns = [Turn(speaker=turn.speaker, text=turn.text) for turn in call.turns]
    said = Call(turns=turns, language=call.language, scene=call.scene, notices=call.notices)
    return _MASK.call(said)


def _masked_document(document: str) -> str:
    """Cell by cell, or a row of prices could be taken for one long number."""
    parts = re.split(r"([\t\n|])", document)
    cells = parts[::2]
    parts[::2] = map(_MASK.speech, cells, ["", *cells])
    return "".join(parts)


def _prepared(source: Source) -> tuple[Source, Language]:
    words = source if isinstance(source, str) else " ".join(turn.text for turn in source.turns)
    if len(words) > MOST_CHARACTERS:
        raise input_error("draft.source_too_long", length=len(words), most=MOST_CHARACTERS)
    if not words.strip():
        raise input_error("draft.nothing_found")
    if other_language(words) not in (None, "yue"):
        raise input_error("draft.other_language")
    masked = _masked_document(source) if isinstance(source, str) else masked_call(source)
    return masked, detect_language(words)


def _extracted(
    source: Source, language: Language, scene: Scene | None
) -> tuple[Scenario, list[Notice]]:
    material = from_document(source, scene) if isinstance(source, str) else from_call(source, scene)
    material.language = language
    found = Extraction(material)
    scenario = scenario_of(found.outline, "draft", language=language)
    first = scenario.script(language).facts[0]
    if first.text == text("draft.feedback_fact", language):
        first.cues = [text("draft.feedback_cue", language)]
    if found.purpose and material.scene != "inquiry":
        scenario.script(language).agent_lines["purpose"] = [found.purpose]
    return scenario, [note("source", "no_model"), *found.notes]


def _state_of(call: Call, states: list[str]) -> str:
    """Everybody asks something, so it takes three questions to outweigh one sign of a mood."""
    said = (turn.text for turn in call.turns[:200] if turn.speaker == "customer")
    done = [
        name for words in said for name in {a.name for a in hear_acts(words, "customer") if a.sure}
    ]
    counts = {
        state: done.count(act) / (3 if act == "asks" else 1)
        for act, state in _STATES.items()
        if state in states
    }
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] >= 1 else "inquisitive" if "anxious" in states else states[0]
