import random
import re

import pytest

from calls import detect_language
from listening.wording import read_cues


def read(text):
    return read_cues(text, detect_language(text))


@pytest.mark.parametrize(
    ("cue", "text", "quote"),
    [
        ("apology", "Oh, I'm SORRY about that.", "SORRY"),
        ("empathy", "哎，别着急啊", "别着急"),
        ("callback", "Okay. I’ll call you back.", "I’ll call"),
        ("check_understanding", "我这么说，清楚了吗？", "这么说，清楚了吗"),
        ("example", "Think of it as rent.", "Think of it as"),
        ("time", "See you at 3 p.m. then", "at 3 p.m"),
        ("buy_signal", "Great, sign me up!", "sign me up"),
        ("stock_courtesy", "感謝您的來電", "感謝您的來電"),
        ("goodbye", "ＢＹＥ", "ＢＹＥ"),
    ],
)
def test_a_cue_is_quoted_exactly_as_it_stands(cue, text, quote):
    assert read_cues(text, "zh" if re.search("[一-龥]", text) else "en").find(cue)[0] == quote


@pytest.mark.parametrize(
    ("text", "present", "absent"),
    [
        ("Not bad at all.", "praise", "complaint"),
        ("I'm not very happy.", "complaint", "praise"),
        ("No, I'm happy.", "praise", "complaint"),
        ("不是很满意", "complaint", "praise"),
        ("特别满意", "praise", "complaint"),
        ("I don't want to sign up.", "refusal", "buy_signal"),
        ("我不太理解", "confused", "empathy"),
    ],
)
def test_negation_turns_a_cue_round(text, present, absent):
    assert present in read(text)
    assert absent not in read(text)


def test_wording_that_is_only_quoted_does_not_count():
    assert "written_register" in read("Pursuant to the lease, it's due.")
    assert "written_register" not in read('The letter says "pursuant to the lease".')


def test_the_start_of_a_turn_counts_after_a_hesitation_too():
    assert read("Um, well, perfect.").find("delight") == ["perfect"]


def test_a_clause_is_quoted_between_its_stops():
    cues = read("Right. We apologize for any inconvenience, sir. Bye.")
    assert cues.clause(cues.hits["stock_courtesy"][0]) == "We apologize for any inconvenience"


@pytest.mark.parametrize("name", ["Mr. Lee", "Dr. J. Lee", "at 3 p.m. sharp"])
def test_the_stop_of_a_short_form_ends_no_clause(name):
    cues = read(f"Right. So sorry {name}. Bye.")
    assert cues.clause(cues.hits["apology"][0]) == f"So sorry {name}"


def test_words_that_a_lost_dash_ran_together_are_heard_apart():
    assert read("thanksi understand").words == ["thanks", "i", "understand"]
    assert read("thanksi understand").find("empathy") == ["thanksi understand"]
    assert read("a permit for the island").words == ["a", "permit", "for", "the", "island"]


def test_naming_the_speaker_skips_the_other_sides_cues():
    text = "Not interested, and you're not even licensed."
    assert "refusal" in read_cues(text, "en", "customer")
    assert "credentials" not in read_cues(text, "en", "customer")
    assert "refusal" not in read_cues(text, "en", "agent")


@pytest.mark.parametrize("text", ["", " \n", "……", "^ $ # _", "\ud800"])
def test_a_turn_with_no_words_has_no_cues(text):
    assert not read_cues(text, "en").hits


@pytest.mark.parametrize("language", ["zh", "en"])
def test_case_and_punctuation_never_change_the_cues(language):
    chance = random.Random(7)
    words = {
        "en": "I I'll don't it's not very happy sorry first second call you Friday at 3 um okay",
        "zh": "我 您 不 很 满意 第一 第二 次 明天 再 打给 吗 嗯 抱歉 感谢 的 来电 APP",
    }[language].split()
    for _ in range(300):
        said = chance.choices(words, k=chance.randrange(1, 12))
        dressed = "".join(word.upper() + chance.choice([" ", ", ", "。", "! "]) for word in said)
        for apostrophe in ("", " "):
            bare = " ".join(said).lower().replace("'", apostrophe)
            assert read_cues(bare, language).hits == read_cues(dressed, language).hits
