"""Text that exists in both languages, and the YAML that holds it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel


class Words(BaseModel, frozen=True):
    """One text in Mandarin and English: `words[language]`."""

    zh: str
    en: str

    def __getitem__(self, language: str) -> str:
        return self.zh if language == "zh" else self.en


class Notice(Words, frozen=True):
    """Something the reader of a result should know, such as a guess that was made."""

    code: str


def listed(items: Iterable[object]) -> str:
    """The first few items, short enough for a message."""
    names = list(dict.fromkeys(str(item)[:40] for item in items))
    return ", ".join(names[:6]) + (", …" if len(names) > 6 else "")


def load_yaml(path: Path) -> Any:
    """Parse one of the project's own data files."""
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
