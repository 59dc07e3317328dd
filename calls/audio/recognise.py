"""The words on each track: packs its speech, has Whisper hear it, and checks what comes back."""

import math
from bisect import bisect_right
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, repeat
from statistics import fmean

from calls.audio.activity import Track
from calls.audio.cleaning import is_invented, is_looping, without_credits, without_loops
from calls.audio.music import notes
from calls.audio.phrases import PHRASES, is_backchannel
from calls.audio.record import Span, Word
from calls.audio.whisper import Encoded, Heard, Sound, Whisper
from calls.audio.windows import Window, pack
from calls.call import Language
from calls.downloads import Progress

# Several windows take little longer to decode than one, but each needs about 100 MB.
_AT_ONCE = 6
_WORTH_A_RETRY = 0.3  # seconds: a "Hello?"
_FEWEST_WORDS_A_SECOND = 0.5

_Batch = list[tuple[int, Window]]  # each window with the number of its track


@dataclass
class Recognised:
    """`words` has a list for each track. `foreign` says that it sounds like a third language."""

    words: list[list[Word]]
    language: Language
    foreign: bool = False


def recognise(
    whisper: Whisper, tracks: list[Track], language: Language | None, progress: Progress
) -> Recognised:
    progress("transcribe", 0.0)
    batches = _batches(tracks, whisper.workers)
    words: list[list[Word]] = [[] for _ in tracks]
    again: list[list[Word]] = [[] for _ in tracks]
    with ThreadPoolExecutor(whisper.workers) as pool:
        opening = list(pool.map(whisper.encode, map(_sounds, batches[: whisper.workers])))
        language, foreign = (language, False) if language else _detect(whisper, opening)
        progress("transcribe", 0.4 / len(batches))
        hear = partial(_hear, whisper, language)
        for done, heard in enumerate(pool.map(hear, batches, chain(opening, repeat(None))), 1):
            _keep(heard, words)
            progress("transcribe", 0.98 * done / len(batches))
        # Whisper sometimes passes over a sentence. It seldom does so twice.
        music = list(map(notes, tracks))
        missed = _batches(list(map(_missed, tracks, words, music)), whisper.workers)
        for heard in pool.map(partial(hear, last_try=True), missed):
            _keep(heard, again)
    progress("transcribe", 1.0)
    return Recognised(list(map(_fuller, tracks, words, again, music)), language, foreign)


def _batches(tracks: list[Track], workers: int) -> list[_Batch]:
    """As many for each worker, fullest first: a batch is padded to its longest window."""
    windows = [(at, window) for at, track in enumerate(tracks) for window in pack(track)]
    windows.sort(key=lambda pair: -pair[1].seconds)
    count = min(len(windows), workers * math.ceil(len(windows) / _AT_ONCE))
    return [
        windows[n * len(windows) // count : (n + 1) * len(windows) // count] for n in range(count)
    ]


def _sounds(batch: _Batch) -> list[Sound]:
    return [window.sound() for _, window in batch]


def _detect(whisper: Whisper, opening: list[Encoded]) -> tuple[Language, bool]:
    """The fullest windows decide, and the next ones too if those are unclear."""
    windows = [encoded[at : at + 1] for encoded in opening for at in range(len(encoded))]
    half = math.ceil(len(windows) / 2)
    chances = list(map(whisper.languages, windows[:half]))
    if max(fmean(each.get(code, 0) for each in chances) for code in ("zh", "en")) < 0.8:
        chances += map(whisper.languages, windows[half:])
    mandarin = fmean(each.get("zh", 0) + each.get("yue", 0) for each in chances)
    english = fmean(each["en"] for each in chances)
    return "zh" if mandarin > english else "en", mandarin + english < 0.2


def _hear(
    whisper: Whisper,
    language: Language,
    batch: _Batch,
    encoded: Encoded | None = None,
    last_try: bool = False,
) -> list[tuple[int, list[Word]]]:
    """The words of each window that holds speech, with its track."""
    sounds = _sounds(batch)
    encoded = whisper.encode(sounds) if encoded is None else encoded
    prompts = PHRASES.second_prompts if last_try else PHRASES.prompts
    first = whisper.decode(sounds, encoded, language, prompts[language])
    found = []
    for (at, window), sound, heard in zip(batch, sounds, first, strict=True):
        if last_try and is_looping(heard.words):
            continue  # no words once and a loop now: it is not speech
        heard = _unlooped(whisper, sound, heard, language)
        if not is_invented(heard.words, heard.confidence, heard.no_speech):
            found.append((at, without_credits(window.place(heard.words))))
    return found


def _keep(heard: list[tuple[int, list[Word]]], words: list[list[Word]]) -> None:
    for at, said in heard:
        words[at] += said


def _unlooped(whisper: Whisper, sound: Sound, heard: Heard, language: Language) -> Heard:
    """A loop swallows the speech after it, and mostly comes from the prompt."""
    if not is_looping(heard.words):
        return heard
    encoded = whisper.encode([sound], seconds=30)
    # After a listener's 嗯, Whisper may write the prompt's full-width comma without end.
    for hint in (PHRASES.prompts[language].replace("，", ","), ""):
        (heard,) = whisper.decode([sound], encoded, language, hint, beam=5)
        if not is_looping(heard.words):
            break
    return replace(heard, words=without_loops(heard.words))


def _missed(track: Track, words: list[Word], music: set[Span]) -> Track:
    """The stretches of speech that got no word, or far too few for their length."""
    spans = [
        span
        for span, said in zip(track.spans, _by_span(track, words), strict=True)
        if span.seconds >= _WORTH_A_RETRY and len(said) < _FEWEST_WORDS_A_SECOND * span.seconds
    ]
    return replace(track, spans=[span for span in spans if span not in music])


def _fuller(track: Track, first: list[Word], again: list[Word], music: set[Span]) -> list[Word]:
    """For each stretch, the hearing with more words. Over music, an "Okay." is not believed."""
    kept = []
    for span, *both in zip(
        track.spans, _by_span(track, first), _by_span(track, again), strict=True
    ):
        said = max(both, key=len)
        if span not in music or not is_backchannel("".join(word.text for word in said)):
            kept += said
    return kept


def _by_span(track: Track, words: list[Word]) -> list[list[Word]]:
    starts = [span.start for span in track.spans]
    groups: list[list[Word]] = [[] for _ in starts]
    for word in words:
        groups[bisect_right(starts, (word.start + word.end) / 2 + 1e-6) - 1].append(word)
    return groups
