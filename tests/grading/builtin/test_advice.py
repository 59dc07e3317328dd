import re

import pytest

from benchmarks.judge_data import DATA, read_calls
from tests.support.builtin import call_of, graded


def first_fix(line):
    asked = ("Hi, it's Jo.", "Go on.") if line.isascii() else ("喂，我是小周。", "你说。")
    return graded(call_of("inquiry", *asked, line)).fixes[0]


@pytest.mark.parametrize(
    ("line", "tip"),
    [
        (
            "Please be advised that your statement is now available for review.",
            'In place of "Please be advised", say "just so you know".',
        ),
        (
            "Is there anything else I can assist you with?",
            'In place of "Is there anything else I can assist you with", say "Anything else?"',
        ),
        (
            "As a valued customer, you get a new card.",
            'Cut the formula "valued customer", and keep the rest.',
        ),
        ("打来是说一下账单的事宜。", "把“事宜”换成“事儿”。"),
        ("届时家里留个人。", "把“届时”换成“到时候”。"),
        ("祝您生活愉快。", "把“祝您生活愉快”换成“那先这样，再见。”"),
    ],
)
def test_a_tip_swaps_only_the_words_that_it_has_a_swap_for(line, tip):
    assert first_fix(line).suggestion == tip


def test_a_short_call_vetoed_for_officialese_is_not_praised_for_everyday_words():
    turns = ["Oh hi, it's Jo, just a quick one.", "Yes?", "Please be advised it's due.", "Oh."]
    grade = graded(call_of("notification", *turns, "Yeah, so, um, that's it. Cheers, bye."))
    assert [veto.rule for veto in grade.vetoes] == ["written_register"]
    assert grade.dimensions["spoken_syntax"].score == 1


@pytest.mark.parametrize(
    ("heard", "example"),
    [
        ("The service was terrible.", "that's no good"),
        ("I'm really worried.", "it's a worry"),
        ("Sounds like a scam.", "I'd ask too"),
    ],
)
def test_the_example_of_a_kind_word_fits_the_customers_mood(heard, example):
    opening = "Oh hi, um, it's Jo, just a quick one, you know."
    grade = graded(call_of("notification", opening, heard, "Um, the van's currently on the road."))
    assert grade.dimensions["emotion"].score == 1
    assert heard[:-1] in grade.dimensions["emotion"].reason
    assert example in " ".join(fix.suggestion for fix in grade.fixes)


def test_a_short_answer_to_a_question_has_taken_it_up():
    turns = [
        "Oh hi, it's Jo at the garage, what can I do for you?",
        "How long will it take?",
        "About an hour, I reckon.",
    ]
    assert graded(call_of("inquiry", *turns)).dimensions["responsiveness"].score == 2


@pytest.mark.parametrize("language", ["zh", "en"])
def test_no_tip_has_an_empty_quote_or_a_made_up_name(language):
    for call in read_calls(DATA, f"plain-{language}.jsonl"):
        for fix in graded(call).fixes:
            assert not re.search(r'""|“”|\bSam\b|王先生', fix.suggestion)


def test_a_filler_is_called_stuck_on_only_where_its_own_line_is_written():
    opening = ("Hi, Mr. Walsh? It's Jo at Alder Bank, about your card bill.", "Yes.")
    stiff = "Please be advised that your linked account has insufficient funds for autopay."
    plain = "So, uh, it's $860 this month, due on the 15th."
    grade = graded(call_of("notification", *opening, plain, "I see.", stiff))
    assert [quote.turn for quote in grade.dimensions["fillers"].evidence] == [4]
    assert "stuck" not in grade.dimensions["fillers"].reason
    grade = graded(call_of("notification", *opening, f"Uh, {stiff}"))
    assert "stuck" in grade.dimensions["fillers"].reason


def test_a_word_that_points_at_something_is_not_praised_as_a_filler():
    turns = ["您好，我是营业厅的小周。", "你说。", "话费那个自动扣款没扣上，得补一下。", "好。"]
    grade = graded(call_of("notification", *turns, "补完就行，别的不用管。"))
    assert "那个" not in grade.dimensions["fillers"].reason


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("We require additional papers prior to starting Home Assist for you.", "Assist →"),
        ("请您携带证件前往网点，办理“便捷支付”。", "支付 →"),
    ],
)
def test_a_products_name_is_not_reworded(line, name):
    asked = ("Hi, it's Jo.", "Go on.") if line.isascii() else ("喂，我是小周。", "你说。")
    tips = " ".join(fix.suggestion for fix in graded(call_of("inquiry", *asked, line)).fixes)
    assert "→" in tips
    assert name not in tips


@pytest.mark.parametrize("language", ["zh", "en"])
def test_an_unsure_mark_makes_no_fix(language):
    for call in read_calls(DATA, f"terse-{language}.jsonl"):
        grade = graded(call)
        unsure = [mark.reason for mark in grade.dimensions.values() if mark.unsure]
        assert not [fix for fix in grade.fixes if any(fix.problem in each for each in unsure)]
