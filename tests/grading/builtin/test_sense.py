"""A 2 is earned: by talk that belongs in the call, and that answers the customer."""

import pytest

from tests.support.builtin import call_of, graded, rules_broken

NONSENSE = [
    "Oh hey, um, so, bananas are, like, really yellow, right?/Okay./"
    "Yeah, and, uh, jazz, I mean, that's just wild, you know?/Sure./"
    "Well, honestly, the moon's kinda big tonight./Right.",
    "哎，那个，香蕉啊，其实挺黄的哈。/哦。/嗯，还有就是爵士乐吧，怪好听的。/好。/对了，今儿那月亮可真圆呐。/嗯。",
]


@pytest.mark.parametrize("said", NONSENSE)
@pytest.mark.parametrize("scene", ["notification", "sales"])
def test_chatty_nonsense_cannot_win_even_with_a_patient_customer(scene, said):
    grade = graded(call_of(scene, *said.split("/")))
    assert grade.raw_score <= 1.1
    assert grade.dimensions["responsiveness"].score == 0


@pytest.mark.parametrize("after", [(), ("Which bill is that?",), ("Okay.", "Bye now.")])
def test_one_line_and_a_hang_up_earns_no_2(after):
    line = "Oh hi, it's Jo at the bank, um, just a quick one, your card bill's due on Friday."
    assert graded(call_of("notification", line, *after)).raw_score <= 1


def test_a_question_that_has_to_be_asked_again_costs_responsiveness():
    opening, asked = "Oh hi, it's Jo at the garage, about your van.", "How much is the repair?"
    dodge, answer = "Yeah, so, we got it up on the ramp today.", "The repair's ninety, all in."
    ignored = graded(call_of("notification", opening, asked, dodge, asked, answer))
    answered = graded(call_of("notification", opening, asked, answer, "Okay.", dodge))
    assert answered.dimensions["responsiveness"].score == 2
    assert ignored.dimensions["responsiveness"].score < 2
    assert (ignored.fixes[0].turn, asked in ignored.fixes[0].problem) == (2, True)


def test_rambling_costs_brevity_however_many_fillers_it_has():
    turns = [
        "Hi, um, sorry, it's your, your order, the order you, um, sorry, the one you ordered.",
        "When is it coming?",
        "So it's, I mean, it's sort of left, well, not left, sorry, it's, um, it's nearly left.",
        "What day?",
    ]
    assert graded(call_of("notification", *turns)).dimensions["brevity"].score == 0


def test_english_words_in_mandarin_are_neither_jargon_nor_silence():
    turns = [
        "哎，你好，我是IT的。",
        "我登不上。",
        "哦，你先logout，再update那个app，然后check下email啊。",
        "好。",
        "嗯，不行再call我哈。",
    ]
    grade = graded(call_of("inquiry", *turns))
    assert (rules_broken(grade), grade.notices, grade.level) == (set(), [], 2)


def test_what_the_simulator_stored_changes_nothing():
    call = call_of("sales", "Hi, it's Jo, we've got a new card out.", "Go on.", "It's free, see.")
    stored = {"reading": {"acts": [{"name": "rude", "start": 0, "end": 2, "at": 0}]}}
    turns = [turn.model_copy(update=stored) for turn in call.turns]
    assert graded(call.model_copy(update={"turns": turns})) == graded(call)
