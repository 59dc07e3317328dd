"""Errors that a user can act on. Each message names the cause and the fix."""

from calls.words import Words


class RingtrueError(Exception):
    """Something went wrong that the user can mend. `str()` gives the English message."""

    def __init__(self, message: str, *, zh: str | None = None) -> None:
        super().__init__(message)
        self.zh = zh or message

    def message(self, language: str) -> str:
        return self.zh if language == "zh" else str(self)


class InputError(RingtrueError):
    """A file, an argument or a setting cannot be used."""

    place: Words | None = None  # the file and line that the message starts with

    def cause_in(self, language: str) -> str:
        """The message without its place, by which errors of one cause can be counted."""
        place = self.place[language] + ("：" if language == "zh" else ": ") if self.place else ""
        return self.message(language).removeprefix(place)


class EncodingError(InputError):
    """Naming the file's encoding may mend it. Only a command can, so it adds the flag."""


def located(error: InputError, where: Words | None) -> InputError:
    if where is None:
        return error
    outer = type(error)(f"{where.en}: {error}", zh=f"{where.zh}：{error.zh}")
    outer.place = inside(where, error.place)
    return outer


def inside(outer: Words, inner: Words | None) -> Words:
    return Words(en=f"{outer.en}: {inner.en}", zh=f"{outer.zh}：{inner.zh}") if inner else outer
