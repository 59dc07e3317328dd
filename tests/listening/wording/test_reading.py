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
        ("hesitation", "Well, UM, yes.", "UM"),
        ("example", "Think of it as rent.", "Think of"),
        ("time", "See you at 3 p.m. then", "at 3 p.m"),
        ("stock_courtesy", "感謝您的來電", "感謝您的來電"),
        ("casual_word", "ＢＹＥ", "ＢＹＥ"),
    ],
)
def test_a_cue_is_quoted_exactly_as_it_stands(cue, text, quote):
    assert read_cues(text, "zh" if re.search("[一-龥]", text) else "en").find(cue)[0] == quote


@pytest.mark.parametrize(
    "text", ["祝您生活愉快啊。", "祝您投资顺利，再见。", "祝您和家人身体健康。"]
)
def test_a_wish_for_anybody_is_a_stock_courtesy(text):
    assert "stock_courtesy" in read(text)


@pytest.mark.parametrize(
    "text", ["祝您手术顺利啊。", "祝您考试成功！", "Thanks for holding.", "Thank you for waiting."]
)
def test_a_wish_for_this_customer_or_a_plain_thanks_is_no_formula(text):
    assert read(text).hits.keys().isdisjoint(["stock_courtesy", "service_formula"])


def test_an_everyday_word_is_offered_only_where_it_fits_the_form():
    assert [hit.everyday for hit in read("We provide it, as provided.").hits["formal_word"]] == [
        "give",
        "",
    ]


def test_wording_that_is_only_quoted_does_not_count():
    assert "written_register" in read("Pursuant to the lease, it's due.")
    assert "written_register" not in read('The letter says "pursuant to the lease".')


def test_the_start_of_a_turn_counts_after_a_hesitation_too():
    assert read("Um, well, perfect.").find("service_formula") == ["perfect"]


def test_a_clause_is_quoted_between_its_stops():
    cues = read("Right. We apologize for any inconvenience, sir. Bye.")
    assert cues.clause(cues.hits["stock_courtesy"][0]) == "We apologize for any inconvenience"


@pytest.mark.parametrize("name", ["Mr. Lee", "Dr. J. Lee", "at 3 p.m. sharp"])
def test_the_stop_of_a_short_form_ends_no_clause(name):
    cues = read(f"Right. So um {name}. Bye.")
    assert cues.clause(cues.hits["hesitation"][0]) == f"So um {name}"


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
