"""Puts together what a recogniser or an interruption cut apart."""

from collections.abc import Mapping

from calls.audio.phrases import PHRASES, is_backchannel
from calls.call import Speaker
from calls.text import spoken_length
from calls.timing import HOLD, silence_between
from calls.transcripts.draft import Line, joined
from calls.transcripts.vocabulary import plain

# Seconds after which an agent who goes on had not stopped, and had not finished the sentence.
_RESUMES, _MID_SENTENCE = 0.7, 2.0
_BROKEN_OFF = ("-", "—", "–", "…", "...")


def join_segments(lines: list[Line]) -> list[Line]:
    """Neighbouring segments of one speaker are one turn, unless a hold lies between them."""
    runs: list[list[Line]] = []
    for line in lines:
        last = runs[-1][-1] if runs else None
        if last and _same_voice(last, line) and (silence_between(last, line) or 0) < HOLD:
            runs[-1].append(line)
        else:
            runs.append([line])
    return [joined(run) for run in runs]


def join_interrupted(lines: list[Line], sides: Mapping[str, Speaker]) -> list[Line]:
    """Mend an agent's sentence that the customer's "okay" cut in two. The okay comes after it."""

    def side(line: Line) -> Speaker | None:
        return None if line.kind else sides.get(plain(line.speaker or ""))

    own = [line.text for line in lines if side(line) == "agent"]
    punctuated = 2 * sum(map(_is_finished, own)) >= len(own)
    runs: list[list[Line]] = []
    resumable: list[Line] = []
    for before, line in zip([None, *lines], lines, strict=False):
        listens = before and side(before) == "customer" and is_backchannel(before.text[:80])
        if listens and resumable and _goes_on(resumable[-1], line, punctuated=punctuated):
            resumable.append(line)
            continue
        runs.append([line])
        if side(line) == "agent":
            resumable = runs[-1]
        elif before is None or side(before) != "agent":
            resumable = []
    return [joined(run) for run in runs]


def _goes_on(first: Line, second: Line, *, punctuated: bool) -> bool:
    asks = first.text.rstrip("，,。.").endswith(("?", "？", *PHRASES.question_endings))
    if not _same_voice(first, second) or asks or spoken_length(first.text[-80:]) < 3:
        return False
    silence = silence_between(first, second)
    if first.end is not None and silence is not None and silence < _RESUMES:
        return True
    if not punctuated or _is_finished(first.text) or (silence or 0) >= _MID_SENTENCE:
        return False
    opening = second.text[0]
    return first.text.endswith(_BROKEN_OFF) or (opening.isalpha() and not opening.isupper())


def _is_finished(text: str) -> bool:
    return not (text[-1].isalnum() or text.endswith((",", "，", "、", *_BROKEN_OFF)))


def _same_voice(one: Line, other: Line) -> bool:
    same = plain(one.speaker or "") == plain(other.speaker or "")
    return same and one.kind == other.kind != "note"
