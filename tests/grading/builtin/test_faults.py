from pathlib import Path
from statistics import mean

import pytest

from calls import detect_language, load_yaml
from grading import RUBRIC
from tests.support.builtin import call_of, graded, rules_broken

EXCHANGES = load_yaml(Path(__file__).with_name("exchanges.yaml"))
OF_WORDING = ("enumeration", "canned_courtesy", "written_register", "announcer_opening")
LEAST_CAUGHT = {"misread_feedback": 0.35, "repeated_angle": 0.2}
OPENING = {"zh": "您好，我是小王。", "en": "Hello, this is Sam."}


def cases(kind):
    return [(rule, exchange) for rule, listed in EXCHANGES.items() for exchange in listed[kind]]


def call_for(rule, exchange):
    opening = OPENING[detect_language(exchange)]
    return call_of(EXCHANGES[rule]["scene"], opening, *exchange.split(" / "))


def is_caught(rule, exchange):
    call = call_for(rule, exchange)
    grade = graded(call)
    findings = [found for found in grade.vetoes + grade.penalties if found.rule == rule]
    for finding in findings:
        assert call.turns[finding.turn].speaker == "agent"
        assert finding.quote in call.turns[finding.turn].text
        assert finding.reason
    return bool(findings)


@pytest.mark.parametrize("rule", OF_WORDING)
def test_a_fault_of_wording_is_caught_and_a_near_miss_is_left_alone(rule):
    assert [each for each in EXCHANGES[rule]["faulty"] if not is_caught(rule, each)] == []
    assert [each for each in EXCHANGES[rule]["sound"] if is_caught(rule, each)] == []


@pytest.mark.parametrize("rule", sorted(EXCHANGES.keys() - OF_WORDING))
def test_a_fault_of_meaning_is_mostly_told_from_a_near_miss(rule):
    """These were written to be hard, and the listener has not been trained on them."""
    caught, flagged = (
        mean(is_caught(rule, each) for each in EXCHANGES[rule][kind])
        for kind in ("faulty", "sound")
    )
    assert caught >= LEAST_CAUGHT.get(rule, 0.55)
    assert flagged <= 0.25
    assert caught > 3 * flagged


def test_every_rule_that_takes_a_judge_has_cases_both_ways_in_both_languages():
    rules = {*RUBRIC.penalties, *(id_ for id_, veto in RUBRIC.vetoes.items() if not veto.counted)}
    for kind in ("faulty", "sound"):
        covered = {(rule, detect_language(exchange)) for rule, exchange in cases(kind)}
        assert covered == {(rule, language) for rule in rules for language in ("zh", "en")}


@pytest.mark.parametrize(
    "text", ["Bring these:\n- your ID\n- the form", "要带的：①身份证②银行卡", "• ID • form"]
)
def test_bullets_are_a_list(text):
    assert "enumeration" in rules_broken(graded(call_of("inquiry", "Hi", "What?", text)))


def test_a_list_spoken_by_the_customer_is_not_the_agents_fault():
    call = call_of("inquiry", "喂，您说。", "第一，钱没到。第二，没人理我。", "哎呀，我这就查啊。")
    assert not rules_broken(graded(call))


def test_a_call_strung_from_chatbot_formulas_is_vetoed_though_none_would_be_alone():
    formulas = ["Thank you for sharing that.", "I understand your concern.", "Feel free to ask."]
    turns = [text for formula in formulas for text in (formula, "The lift was out of order.")]
    assert "written_register" in rules_broken(graded(call_of("inquiry", *turns)))
    for formula in formulas:
        call = call_of("inquiry", "Hi, it's Jo.", "The lift's out.", f"Oh no. {formula}")
        assert not rules_broken(graded(call))


def test_no_part_of_a_vetoed_list_is_quoted_as_good():
    turns = [
        "Hi, is that Pat? It's Jo, just a quick one.",
        "Go on.",
        "So, first, your card's due, you know, pretty soon.",
        "My card?",
        "Yeah, your card. Second, we've, um, kind of moved.",
        "Okay.",
        "Right, that's it. Cheers, bye.",
    ]
    grade = graded(call_of("notification", *turns))
    assert rules_broken(grade) == {"enumeration"}
    good = [mark for mark in grade.dimensions.values() if mark.score == 2]
    assert {line.turn for mark in good for line in mark.evidence} == {0, 6}
