"""A real Pipecat pipeline, phoned with the real Piper and Whisper."""

from scipy.io import wavfile

from tests.support.command import run
from tests.support.pipecat import pipecat_bot
from tests.support.role_play import BILL
from tests.support.whisper import needs_whisper


def test_a_call_to_the_example_bot_is_played_to_its_grade(capsys):
    options = ("--scenario", BILL, "--language", "en", "--whisper", needs_whisper(), "--json")
    with pipecat_bot() as host:
        result = run(capsys, "simulate", *options, "--agent", f"twilio+http://{host}/twiml")
    (call,) = result.records
    assert (result.status, call["error"], call["grade"]["status"]) == (0, None, "graded")
    said = " ".join(turn["text"] for turn in call["turns"] if turn["speaker"] == "agent").lower()
    assert "bank" in said
    assert "friday" in said
    # Pipecat waits 0.8 s to be sure that a turn has ended, however fast the machine is.
    assert call["grade"]["timing"]["agent"]["longest_delay"] > 0.5
    rate, sound = wavfile.read(call["recording"]["file"])
    assert sound.any(axis=0).tolist() == [True, True]
    assert len(sound) / rate >= call["turns"][-1]["end"] - 0.01
