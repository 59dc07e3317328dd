"""The steps from a file to a call, in order."""

from pathlib import Path

from calls.audio import notices
from calls.audio.activity import Track
from calls.audio.channels import find_tracks
from calls.audio.cleaning import tidy
from calls.audio.decode import Samples, decode
from calls.audio.media import refuse
from calls.audio.models import model_folder
from calls.audio.recognise import Recognised, recognise
from calls.audio.record import Side
from calls.audio.speakers import CLEAR_SPLIT, split_speakers
from calls.audio.turns import Stretch, build_turns
from calls.audio.whisper import Whisper, load
from calls.call import MAX_TURNS, Call, Language
from calls.downloads import Progress
from calls.errors import InputError
from calls.roles import guess_agent
from calls.words import Notice


def read_call(
    path: Path,
    whisper: str,
    language: Language | None,
    agent_channel: Side | None,
    max_seconds: float,
    progress: Progress,
) -> Call:
    recording = decode(path, max_seconds)
    tracks = find_tracks(recording.channels)
    heard = _listen(path, tracks, whisper, language, progress)
    said = [notices.cut_off(recording.seconds)] if recording.damaged else []
    said += [notices.OTHER_LANGUAGE] if heard.foreign else []
    parties, sides = heard.words, [track.side for track in tracks]
    if len(tracks) == 1:
        parties, clarity = split_speakers(tracks[0], heard.words[0])
        if len(parties) == 2:
            sides = [None]
            said += [notices.SPLIT_BY_VOICE if clarity > CLEAR_SPLIT else notices.VOICES_ALIKE]
    said += [notices.ONE_SPEAKER] if sum(map(bool, parties)) == 1 else []
    turns = build_turns(parties)
    if len(turns) > MAX_TURNS:
        raise refuse(
            path,
            f"the call has more than {MAX_TURNS} turns. Cut it shorter.",
            f"通话超过 {MAX_TURNS} 轮，请先剪短。",
        )
    agent, how = _pick_agent(turns, sides, agent_channel, heard.language)
    return Call(
        id=path.stem,
        language=heard.language,
        turns=[turn.as_turn(agent, heard.language) for turn in turns],
        notices=said + how,
    )


def read_utterance(
    path: Path, whisper: str, language: Language | None, max_seconds: float, progress: Progress
) -> str:
    tracks = find_tracks(decode(path, max_seconds).channels)
    heard = _listen(path, tracks, whisper, language, progress)
    return tidy("".join(word.text for word in max(heard.words, key=len)), heard.language)


def read_speech(samples: Samples, whisper: str, language: Language, progress: Progress) -> str:
    model, tracks = load_whisper(whisper, language, progress), find_tracks([samples])
    words = recognise(model, tracks, language, progress).words[0] if tracks else []
    return tidy("".join(word.text for word in words), language)


def load_whisper(whisper: str, language: Language | None, progress: Progress) -> Whisper:
    model = load(model_folder(whisper, progress))
    if language == "zh" and not model.multilingual:
        raise InputError(
            f"{whisper} knows only English. Use a multilingual Whisper model for Mandarin.",
            zh=f"{whisper} 只支持英语，转写普通话请改用多语言的 Whisper 模型。",
        )
    return model


def _listen(
    path: Path, tracks: list[Track], whisper: str, language: Language | None, progress: Progress
) -> Recognised:
    """A silent file is turned away before any model is fetched."""
    if tracks:
        heard = recognise(load_whisper(whisper, language, progress), tracks, language, progress)
        if any(heard.words):
            return heard
    raise refuse(
        path,
        "no speech was heard. The recording is silent, or holds only noise or music.",
        "没有听到说话声，录音是静音，或者只有噪声、音乐。",
    )


def _pick_agent(
    turns: list[Stretch], sides: list[Side | None], channel: Side | None, language: Language
) -> tuple[int | None, list[Notice]]:
    """Which party is the agent; None if the agent's channel is a silent one."""
    if channel and all(sides):
        return (sides.index(channel) if channel in sides else None), []
    speech: dict[int, list[str]] = {}
    for turn in turns:
        speech.setdefault(turn.party, []).append(turn.text(language))
    ignored = [notices.CHANNEL_IGNORED] if channel else []
    return guess_agent(speech), [*ignored, notices.AGENT_GUESSED]
