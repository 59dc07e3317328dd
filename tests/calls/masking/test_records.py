"""Everything that a call holds beside its turns."""

import random

import pytest

from calls import Call, InputError, Notice, Words
from calls.aside import put_back
from calls.errors import located
from calls.masking import Mask

MASK = Mask(b"key")


def test_columns_lose_their_numbers_and_keep_amounts_dates_and_staff():
    kept = {
        "agent_id": 10002345,
        "amount": 1250500,
        "created_at": 1730817000,
        "date": "2024-11-05T14:30:00.123456+08:00",
        "duration": 312.5,
        "order_id": "202411051234567",
        "uuid": "23091fb3-8e07-4d4c-8575-123456789012",
        "ok": True,
    }
    personal = {
        "客户电话": 13812345678,
        "fromExcel": 13812345678.0,
        "ssn_last4": "6789",
        "crm": {"contacts": [{"mail": "jo@example.com"}], "+14155550142": "home"},
        "summary": "Paid $20 with 4111 1111 1111 1111.",
    }
    masked = MASK.call(Call(turns=[], **kept, **personal))
    assert masked.model_extra.items() >= kept.items()
    assert masked.model_extra["客户电话"] == masked.fromExcel
    assert masked.summary.startswith("Paid $20 with [number ")
    assert not any(x in masked.model_dump_json() for x in ("138", '"6789', "jo@", "0142", "4111"))
    assert MASK.call(masked) == masked


def test_word_timings_give_nothing_away():
    words = [{"word": x, "start": n} for n, x in enumerate(["it's", *"4155550142", "okay"])]
    turns = [
        {"speaker": "customer", "text": "four one five", "words": words[1:4], "raw": "415"},
        {"speaker": "agent", "text": "Yes", "words": [{"word": "Yes"}]},
        {"speaker": "customer", "text": "555 0142", "start": 3.5, "sentiment": "neutral"},
    ]
    masked = MASK.call(Call(turns=turns, words=words))
    assert [turn.model_extra for turn in masked.turns] == [
        {},
        {"words": [{"word": "Yes"}]},
        {"sentiment": "neutral"},
    ]
    assert masked.turns[2].start == 3.5
    assert [x["word"] for x in masked.words] == ["it's", *["[number]"] * 10, "okay"]


def test_what_is_set_aside_is_masked_and_keeps_its_place():
    call = Call(
        turns=[{"speaker": "agent", "text": "So 415-555-0142, right? Good."}],
        set_aside=[
            {"kind": "tool", "text": 'find({"phone": "4155550142"})', "turn": 0},
            {"kind": "markup", "text": "<sigh/> ", "turn": 0, "offset": 24},
        ],
        notices=[Notice(code="x", en="Left out: +14155550142", zh="已略去：+14155550142")],
    )
    masked = MASK.call(call)
    assert "0142" not in masked.model_dump_json()
    assert put_back(masked, ["markup"]).turns[0].text == "So [phone number], right? <sigh/> Good."
    assert "Names and street addresses are not" in masked.notices[-1].en
    assert "0142" in call.turns[0].text


@pytest.mark.parametrize(
    "name",
    [
        "20241105_143000_{}.wav",
        "calls/2024-11-05/张三_{}-20241105-143000.mp3",
        "rec 2024-11-05 14.30.00 {}.m4a",
        "{}.txt#2",
    ],
)
def test_a_files_name_keeps_its_date_and_stays_its_own(name):
    rng = random.Random(15)
    numbers = {f"138{rng.randrange(10**8):08}" for _ in range(300)} | {"138-1234-5678"}
    tags = {number: MASK.name(number) for number in {*numbers, "13812345678"}}
    assert len(set(tags.values())) == len(tags)
    for number, tag in tags.items():
        assert not any(map(str.isdigit, tag))
        assert MASK.name(name.format(number)) == name.format(tag)


def test_a_tag_cannot_be_worked_out_without_the_key():
    assert MASK.name("13812345678") != Mask(b"another").name("13812345678")


def test_an_error_keeps_its_kind_and_its_cause():
    cause = InputError("Nobody is called '415-555-0142'.", zh="没有“415-555-0142”。")
    error = MASK.error(located(cause, Words(en="13812345678.txt", zh="13812345678.txt")))
    assert isinstance(error, InputError)
    assert not any(map(str.isdigit, f"{error} {error.zh} {error.place}"))
    assert error.cause_in("en") == f"Nobody is called '{MASK.name('415-555-0142')}'."
