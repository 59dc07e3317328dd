from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from calls import InputError, tokens
from calls.audio import transcribe, transcribe_utterance
from calls.audio.activity import Track
from calls.audio.decode import decode
from calls.audio.models import model_folder
from calls.audio.phrases import PHRASES
from calls.audio.recognise import recognise
from calls.audio.record import Span, Word
from calls.audio.whisper import Heard, Whisper, _words, load
from tests.support.sound import RATE, melody, pcm, save_wav, speak
from tests.support.whisper import RECORDING, needs_whisper

SPEAKERS = ["customer", "agent"] * 4
STARTS = [0.4, 1.3, 7.6, 13.9, 24.6, 28.6, 33.8, 36.3]


@pytest.fixture(scope="module")
def stereo():
    return np.column_stack(decode(RECORDING, 60).channels) / 32768


@pytest.fixture
def hear(tmp_path):
    def run(sound, how=transcribe, **options):
        return how(save_wav(tmp_path / "call.wav", sound), whisper=needs_whisper(), **options)

    return run


def codes(call):
    return [notice.code for notice in call.notices]


def test_a_stereo_call_comes_by_speaker_with_times_and_fillers(hear, stereo):
    stages = []
    call = hear(stereo[:, ::-1], progress=lambda *stage: stages.append(stage))
    assert (call.id, call.language, codes(call)) == ("call", "en", ["agent_guessed"])
    assert [turn.speaker for turn in call.turns] == SPEAKERS
    # The smallest Whisper may time the "uh" that opens the fifth turn with the word after it.
    for at, (turn, start) in enumerate(zip(call.turns, STARTS, strict=True)):
        assert turn.start == pytest.approx(start, abs=0.7 if at == 4 else 0.4)
    assert {"um", "sick"} <= set(tokens(call.turns[2].text))
    assert not {"um", "uh"} & {word for turn in call.turns[1::2] for word in tokens(turn.text)}
    assert stages == sorted(stages)
    assert stages[-1] == ("transcribe", 1)


def test_a_mono_call_is_split_by_voice(hear, stereo):
    call = hear(stereo.sum(axis=1)[RATE:], agent_channel="left")
    assert [turn.speaker for turn in call.turns] == SPEAKERS[1:]
    assert codes(call) == ["split_by_voice", "agent_channel_ignored", "agent_guessed"]


def test_the_user_s_choice_of_channel_is_followed(hear, stereo):
    call = hear(stereo[: 13 * RATE], agent_channel="right")
    assert [turn.speaker for turn in call.turns] == ["agent", "customer", "agent"]
    assert codes(call) == []


def test_one_speaker_beside_a_silent_channel_is_reported_as_one(hear, stereo):
    call = hear(stereo * [1, 0], agent_channel="right")
    assert {turn.speaker for turn in call.turns} == {"customer"}
    assert codes(call) == ["one_speaker"]


def test_hold_music_adds_no_words(hear, stereo):
    sound = np.r_[stereo[: 7 * RATE + 4000, 0], melody(20), stereo[28 * RATE :, 0]]
    assert not [turn for turn in hear(sound).turns if turn.start < 27 and turn.end > 8]


@pytest.mark.parametrize("language", ["zh", "en"])
def test_music_alone_is_no_call(hear, language):
    with pytest.raises(InputError, match="no speech"):
        hear(melody(15), language=language)


def test_a_cut_off_file_is_transcribed_with_a_notice(tmp_path):
    (tmp_path / "cut.ogg").write_bytes(RECORDING.read_bytes()[:50000])
    call = transcribe(tmp_path / "cut.ogg", whisper=needs_whisper())
    assert "cut_off" in codes(call)
    assert "Thursday" in call.turns[1].text


@pytest.mark.parametrize("words", [0, 1, 30], ids=["skipped", "swallowed", "looped"])
def test_speech_that_whisper_skips_or_loops_on_is_heard_again(hear, stereo, monkeypatch, words):
    decode = Whisper.decode

    def fail_once(*args, **options):
        monkeypatch.setattr(Whisper, "decode", decode)
        (heard,) = decode(*args, **options)
        heard.words = [Word(" uh", 1, 1.1)] * words
        return [heard]

    monkeypatch.setattr(Whisper, "decode", fail_once)
    assert "sick" in hear(stereo[7 * RATE : 13 * RATE, 1], transcribe_utterance)


def test_a_loop_that_any_prompt_brings_back_does_not_swallow_the_speech(hear, stereo, monkeypatch):
    decode = Whisper.decode

    def loop_if_prompted(self, sounds, encoded, language, hint, **options):
        if hint:
            return [Heard([Word(" uh" + "," * 80, 1, 1.1)], -0.1, 0)]
        return decode(self, sounds, encoded, language, hint, **options)

    monkeypatch.setattr(Whisper, "decode", loop_if_prompted)
    assert "sick" in hear(stereo[7 * RATE : 13 * RATE, 1], transcribe_utterance)


def test_an_opening_mark_goes_with_the_word_that_it_opens():
    timed = [{"word": word, "start": 0, "end": 1} for word in "好。《书》"]
    assert [word.text for word in _words(timed)] == ["好。", "《书》"]


def test_utterances_may_be_transcribed_from_several_threads(tmp_path, stereo):
    whisper, starts = needs_whisper(), {"sick": 9, "Tuesday": 24}
    paths = [
        save_wav(tmp_path / f"{at}.wav", stereo[at * RATE : (at + 4) * RATE, 1])
        for at in starts.values()
    ]
    with ThreadPoolExecutor() as pool:
        texts = pool.map(lambda path: transcribe_utterance(path, whisper=whisper), paths)
    assert [word in text for word, text in zip(starts, texts, strict=True)] == [True, True]


def test_words_that_whisper_writes_over_notes_are_not_believed(monkeypatch):
    hearings = []

    def decode(self, sounds, *args, **options):
        hearings.append(len(sounds))
        said = [Word(" Okay.", 0.3, 0.6), Word(" Okay.", 1.7, 2.0)]
        return [Heard(said, -0.1, 0)]

    monkeypatch.setattr(Whisper, "decode", decode)
    word = speak("Okay then")
    sound = np.r_[np.zeros(RATE), word, np.zeros(6 * RATE - len(word)), melody(8)]
    track = Track(pcm(sound), [Span(1, 2), Span(9, 10), Span(12, 13)])
    whisper = load(model_folder(needs_whisper(), print))
    (words,) = recognise(whisper, [track], "en", print).words
    assert [(word.text, round(word.start)) for word in words] == [(" Okay.", 1)]
    assert hearings == [1]  # nor is the note that got no word heard again


def test_a_window_that_the_prompt_swallows_is_heard_with_another(hear, stereo, monkeypatch):
    decode = Whisper.decode

    def swallow(self, sounds, encoded, language, hint, **options):
        if hint == PHRASES.prompts[language]:
            return [Heard([Word(" Um...", 0.3, 0.5)], -0.1, 0)]
        return decode(self, sounds, encoded, language, hint, **options)

    monkeypatch.setattr(Whisper, "decode", swallow)
    assert "sick" in hear(stereo[7 * RATE : 13 * RATE, 1], transcribe_utterance)
