import random

import pytest

from listening.gist import gist

DIGITS = "零一二三四五六七八九"
ONES = "one two three four five six seven eight nine".split()  # noqa: SIM905
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905


@pytest.mark.parametrize(
    ("speech", "cue"),
    [
        ("一共三千八百六", "3860"),
        ("三十五一根", "35"),
        ("3,860块钱", "3860元"),
        ("３８６０", "3860"),
        ("一万二", "12000"),
        ("3.5万", "35000"),
        ("最多两万", "2 万元"),
        ("3万5", "35000"),
        ("三千零八", "3008"),
        ("四百八一年", "480"),
        ("两百一年", "200"),
        ("十五号之前", "15日"),
        ("打八五折", "8.5折"),
        ("返五个点", "5%"),
        ("订单能多一成五", "15%"),
        ("百分之三点五", "3.5%"),
        ("两三天", "3天"),
        ("一个礼拜", "7天"),
        ("這個不收費", "免费 | 不收费"),
        ("thirty-eight hundred", "3,800"),
        ("two hundred and five", "205"),
        ("by the twenty-first", "21st"),
        ("six point four", "6.4"),
        ("$96.00", "96"),
        ("within a week", "7 days"),
        ("It WON'T be affected", "not be affect"),
        ("Is that Mr. Walsh?", "Mr Walsh"),
    ],
)
def test_a_cue_is_heard_in_other_spellings(speech, cue):
    assert gist(speech).has(cue)


@pytest.mark.parametrize(
    ("speech", "cue"),
    [("三十天", "3天"), ("$150", "15"), ("an apple", "app"), ("right now, okay?", "now okay")],
)
def test_a_cue_is_not_heard_inside_something_else(speech, cue):
    assert not gist(speech).has(cue)


@pytest.mark.parametrize(
    ("written", "spoken", "other"),
    [
        ("from 15:00", "from 3 pm", "from 4 pm"),
        ("from 3 pm", "from 15:00", "from 16:00"),
        ("by 13:00", "by one o'clock", "by two o'clock"),
        ("at 18:30", "at half past six", "at half past seven"),
        ("at 6:30 pm", "at 18:30", "at 19:30"),
        ("until 00:00", "until midnight", "until 11 pm"),
        ("15:00 入住", "下午三点入住", "下午四点入住"),
        ("晚上八点半", "20:30", "21:30"),
        ("9:00-18:00", "早上九点到晚上六点", "早上九点到晚上七点"),
    ],
)
def test_a_time_is_the_same_on_either_clock(written, spoken, other):
    def states(words):
        wanted = (figure for figure in gist(written).figures if not figure.is_slight)
        return all(any(x.states(figure) for x in gist(words).figures) for figure in wanted)

    assert (states(spoken), states(other)) == (True, False)


def test_any_spoken_number_is_read_as_its_digits():
    rng = random.Random(7)
    for _ in range(300):
        a, b, c, d = rng.randint(1, 9), rng.randint(1, 9), rng.randint(2, 9), rng.randint(1, 9)
        mandarin = f"{DIGITS[a]}千{DIGITS[b]}百{DIGITS[c]}十{DIGITS[d]}"
        english = f"{ONES[a - 1]} thousand {ONES[b - 1]} hundred and {TENS[c - 2]}-{ONES[d - 1]}"
        assert gist(mandarin).words == gist(english).words == [f"{a}{b}{c}{d}"]


def test_any_jumble_of_numerals_can_be_heard():
    rng = random.Random(8)
    pieces = [
        *DIGITS,
        *"十百千万点两%.,:$²½٣",
        "3",
        "00",
        " ",
        " point ",
        " hundred ",
        " and ",
        " k ",
    ]
    for _ in range(2000):
        speech = gist("".join(rng.choices(pieces, k=rng.randint(1, 12))))
        assert len(speech.figures) <= len(speech.words)
