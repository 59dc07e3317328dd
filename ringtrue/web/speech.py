"""A visitor's sound, turned into words within their allowance."""

import asyncio
from functools import partial
from pathlib import Path

from calls import Call, Language, RingtrueError, audio
from ringtrue.privacy import make_private_folder
from ringtrue.web.visit import Visit
from ringtrue.work.reading import Progress, Reader

SPOKEN_TURN_SECONDS = 45


async def transcribe_recording(
    visit: Visit, reader: Reader, path: Path, playback: Path | None, on_stage: Progress
) -> Call:
    """Also writes a copy to play. Only what was transcribed stays charged."""
    limit, worker, done = visit.site.caps.audio_seconds, visit.site.recordings, 0.0

    def on_progress(stage: str, share: float) -> None:
        nonlocal done
        done = share if stage == "transcribe" else done
        on_stage(stage, share)

    seconds, charged = await _charge(visit, path, limit, on_stage), 0
    try:
        visit.spend_calls()
        charged = 1
        call = await worker.run(partial(reader.transcribe, path), on_progress)
    except (RingtrueError, asyncio.CancelledError):
        visit.refund_audio(seconds * (1 - done))
        visit.spend_calls(-charged)
        raise
    if playback:
        make_private_folder(playback.parent)
        await asyncio.to_thread(audio.write_playback, path, playback)
    return call


async def transcribe_turn(visit: Visit, path: Path, language: Language, on_stage: Progress) -> str:
    await _charge(visit, path, SPOKEN_TURN_SECONDS, on_stage)
    job = partial(
        audio.transcribe_utterance,
        path,
        whisper=whisper_of(visit),
        language=language,
        max_seconds=SPOKEN_TURN_SECONDS,
    )
    return await visit.site.spoken_turns.run(job, on_stage)


def whisper_of(visit: Visit) -> str:
    return visit.choices.whisper or visit.site.settings.whisper


async def _charge(visit: Visit, path: Path, limit: float, on_stage: Progress) -> float:
    seconds = await asyncio.to_thread(audio.duration, path, max_seconds=limit)
    visit.spend_audio(seconds)
    on_stage("waiting", 0)
    return seconds
