"""Reading a user's YAML safely, with errors that name the file, the field and the fix."""

import re
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar
from zlib import crc32

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from calls import InputError, Words, load_yaml
from calls.decoding import read_text_file
from personas.point import Point
from personas.scenario import Customer, Detail, Scenario, Script
from personas.state import USUAL_STATES, State

MAX_BYTES = 200_000
_MAX_DEPTH = 12
_MAX_PROBLEMS = 5

_Model = TypeVar("_Model", bound=BaseModel)
_FIXES = {
    kind: Words(**words)
    for kind, words in load_yaml(Path(__file__).with_name("fixes.yaml")).items()
}
_KEYS = sorted(
    {
        field.alias or name
        for model in (Scenario, Script, Customer, Detail, Point, State)
        for name, field in model.model_fields.items()
    }
)
# Every value is read as text, so that `no`, `0800` and `9:30` stay as they were written.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def parse_scenario(text: str, name: str) -> Scenario:
    """A scenario from the text of a file. `name` is shown in errors, and is the default id."""
    return _validate(Scenario, _parse(text, name), name)


def read_file(path: Path) -> Scenario | State:
    """A scenario, or a state if the file says `kind: state` or names a `behaviour`."""
    data = _parse(read_text_file(path), str(path))
    if data.get("kind") == "state" or "behaviour" in data:
        return _validate(State, data, str(path))
    return _validate(Scenario, data, str(path))


def scenario_text(scenario: Scenario) -> str:
    """The shortest file that `parse_scenario` reads as this scenario."""
    data = scenario.model_dump(exclude_defaults=True)
    if tuple(scenario.states) == USUAL_STATES[scenario.scene]:
        del data["states"]
    for script in (data[language] for language in scenario.languages):
        for kind in ("fact", "concern"):
            if points := script.get(f"{kind}s"):
                points[:] = [_short(point, f"{kind}-{n}") for n, point in enumerate(points, 1)]
        if angles := script.get("angles"):
            script["angles"] = {angle: _short(point, angle) for angle, point in angles.items()}
    return yaml.safe_dump({"version": 1} | data, allow_unicode=True, sort_keys=False, width=1000)


def _short(point: dict[str, Any], default_id: str) -> dict[str, Any] | str:
    point = {key: value for key, value in point.items() if (key, value) != ("id", default_id)}
    return str(point["text"]) if len(point) == 1 else point


def _error(name: str, kind: str, **values: object) -> InputError:
    fix = _FIXES[kind]
    return InputError(f"{name}: {fix.en.format(**values)}", zh=f"{name}：{fix.zh.format(**values)}")


def _parse(text: str, name: str) -> dict[str, Any]:
    if len(text) > MAX_BYTES:
        raise _error(name, "too_big", limit=MAX_BYTES // 1000)
    try:
        _check_shape(text, name)
        data = yaml.load(text, _LOADER)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise _error(name, "syntax", line=line, problem=error.problem) from None
    except (yaml.YAMLError, UnicodeError):
        raise _error(name, "not_text") from None
    if not isinstance(data, dict):
        raise _error(name, "not_a_mapping")
    version = data.pop("version", "1")
    if version != "1":
        raise _error(name, "version", version=version)
    return {"id": _default_id(name)} | _filled(data)


def _default_id(name: str) -> str:
    stem = Path(name).stem
    if stem.isascii() and (id := "-".join(re.findall(r"\w+", stem)).strip("_")[:64]):
        return id
    return f"file-{crc32(stem.encode(errors='replace')):08x}"


def _filled(block: dict[str, Any]) -> dict[str, Any]:
    """Without the keys that were given no value."""
    given = {key: value for key, value in block.items() if value != ""}
    return {key: _filled(v) if isinstance(v, dict) else v for key, v in given.items()}


def _check_shape(text: str, name: str) -> None:
    """Refuse aliases and deep nesting, which can exhaust memory, and keys that hide others."""
    blocks: list[list[str] | None] = []  # for a mapping, its keys and values so far
    for event in yaml.parse(text, _LOADER):
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.AliasEvent):
            raise _error(name, "alias", line=line)
        if isinstance(event, yaml.NodeEvent) and blocks and (seen := blocks[-1]) is not None:
            value = getattr(event, "value", "")
            if len(seen) % 2 == 0 and (len(seen) > 200 or value in seen[::2]):
                raise _error(
                    name, "key_twice" if len(seen) <= 200 else "too_wide", line=line, key=value
                )
            seen.append(value)
        if isinstance(event, yaml.CollectionStartEvent):
            blocks.append([] if isinstance(event, yaml.MappingStartEvent) else None)
        elif isinstance(event, yaml.CollectionEndEvent):
            blocks.pop()
        if len(blocks) > _MAX_DEPTH:
            raise _error(name, "too_deep", line=line)


def _validate(model: type[_Model], data: dict[str, Any], name: str) -> _Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problems = [_explain(name, details) for details in error.errors()[:_MAX_PROBLEMS]]
        raise InputError(
            "\n".join(map(str, problems)), zh="\n".join(problem.zh for problem in problems)
        ) from None


def _explain(name: str, details: ErrorDetails) -> InputError:
    steps = [step for step in details["loc"] if step != "[key]"]
    field = "".join(f"[{s + 1}]" if isinstance(s, int) else f".{s}" for s in steps).lstrip(".")
    place = f"{name}: {field}" if field else name
    context = details.get("ctx", {})
    if isinstance(cause := getattr(context.get("error"), "__cause__", None), InputError):
        return InputError(f"{place}: {cause}", zh=f"{place}：{cause.zh}")
    if details["type"] == "extra_forbidden":
        near = get_close_matches(str(steps[-1]), _KEYS, n=1)
        if near and near[0] != steps[-1]:
            return _error(place, "misspelt", key=near[0])
    if details["type"] in _FIXES:
        return _error(place, details["type"], **context)
    return _error(place, "other", message=details["msg"])
