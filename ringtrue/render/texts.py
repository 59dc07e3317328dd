"""The interface's texts, in both languages."""

from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

import assets
from calls import InputError, Notice, RingtrueError, Words, load_yaml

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


def both_texts(key: str, /, **values: object) -> Words:
    """For a reader whose language is not yet known. A value may itself be `Words`."""

    def filled(language: str) -> str:
        given = {name: v[language] if isinstance(v, Words) else v for name, v in values.items()}
        return text(key, language, **given)

    return Words(zh=filled("zh"), en=filled("en"))


def input_error(key: str, /, **values: object) -> InputError:
    words = both_texts(key, **values)
    return InputError(words.en, zh=words.zh)


def notice(code: str, /, **values: object) -> Notice:
    return Notice(code=code, **dict(both_texts(f"notice.{code}", **values)))


def error_of(words: Words) -> RingtrueError:
    return RingtrueError(words.en, zh=words.zh)


def words_of(error: RingtrueError) -> Words:
    return Words(en=str(error), zh=error.zh)
