"""The interface's texts, in both languages."""

from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

import assets
from calls import Words, load_yaml

ASSETS = Path(assets.__file__).parent


@cache
def all_texts() -> dict[str, Words]:
    """Each file's texts, as `file.key`."""
    schema = TypeAdapter(dict[str, Words])
    return {
        f"{path.stem}.{key}": words
        for path in sorted((ASSETS / "texts").glob("*.yaml"))
        for key, words in schema.validate_python(load_yaml(path)).items()
    }


def text(key: str, language: str, /, **values: object) -> str:
    return all_texts()[key][language].format(**values)
