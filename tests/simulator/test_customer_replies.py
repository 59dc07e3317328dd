"""What a trainee really types: a bare yes or no, "one sec", a slip in a figure."""

import re

import pytest

from listening.gist import gist
from personas import load_catalogue
from simulator import Conversation, ScriptedAgent, play
from tests.support.role_play import (
    BILL,
    RESULT,
    SALE,
    conversation,
    conveyed,
    every_pairing,
    last_cause,
    last_line,
    some_pairings,
    talk,
)

pytestmark = pytest.mark.anyio

PLAIN = {"en": {"yes": "Yes.", "no": "Nope."}, "zh": {"yes": "可以的。", "no": "不会。"}}
PITCH = {
    "en": "Hi, it's Tess from Marketloft, about promoting your mugs.",
    "zh": "您好，我是满仓商城的小唐，跟您说下推广的事。",
}


async def moments(*states):
    """Every point in the catalogue's calls at which it is the agent's turn, to branch from."""
    for scenario, state, language in every_pairing() if states else some_pairings():
        if not states or state in states:
            whole = conversation(scenario, state, language)
            call = await play(whole, ScriptedAgent("humanlike"))
            for turn in range(1, len(call.turns) - 1, 2):
                yield lambda whole=whole, turn=turn: Conversation.resume(
                    whole.call, whole.scenario, whole.state, before_turn=turn
                )


async def test_the_right_yes_or_no_settles_a_question_and_the_wrong_one_is_doubted():
    checked = 0
    async for branch in moments("inquisitive", "positive", "interested"):
        talking = branch()
        for point in talking.script.points:
            right = point.yes_no[0] if point.yes_no else "open"
            if right == "open" or not last_line(talking).endswith(point.ask[0][1:]):
                continue
            checked += 1
            for answer, words in PLAIN[talking.language].items():
                reply = branch()
                await reply.say(words)
                still_open = point.id in reply.call.moods[-1].concerns
                assert still_open == (answer != right), point.ask
                assert (last_cause(reply) == "wrong_answer") == (answer != right), point.ask
    assert checked > 40


@pytest.mark.parametrize(
    ("scenario", "language", "turn", "facts"),
    [
        ("insurance-cover", "zh", "管的。", ["covered"]),
        ("insurance-cover", "zh", "不知道。", []),
        ("insurance-cover", "en", "It does, yes.", ["covered"]),
        ("insurance-cover", "en", "Not sure.", []),
        ("insurance-cover", "en", "Okay.", []),
        ("finance-disputed-charge", "en", "Good news. No, you're not.", ["hold"]),
        ("finance-disputed-charge", "zh", "不用的。", ["hold"]),
        ("finance-disputed-charge", "zh", "要的。", []),
    ],
)
async def test_a_short_answer_to_the_opening_question(scenario, language, turn, facts):
    assert conveyed(await talk(scenario, "inquisitive", turn, language=language)) == facts


async def test_a_yes_that_is_half_the_answer_is_followed_up_without_a_scolding():
    talking = await talk("ecommerce-penalty-appeal", "inquisitive", "Yes, you can.")
    before, after = talking.call.moods
    assert last_line(talking).endswith("What's the deadline to appeal?")
    assert after.patience == before.patience


async def test_anybody_will_wait_once_at_any_point_in_the_call():
    async for branch in moments():
        talking = branch()
        if not talking.last_word:
            await talking.say({"en": "one sec", "zh": "稍等啊"}[talking.language])
            before, after = talking.call.moods[-2:]
            assert after.patience >= before.patience, talking.call.turns
            assert not last_line(talking).endswith(("?", "？"))


async def test_a_second_wait_in_a_row_costs_patience():
    talking = await talk(RESULT, "inquisitive", "Sure, let me pull that up.", "Bear with me.")
    assert [mood.cause for mood in talking.call.moods[1:]] == ["listening", "on_hold"]


async def test_no_fact_in_the_catalogue_is_conveyed_with_a_wrong_figure():
    for scenario in load_catalogue().scenarios.values():
        for language in scenario.languages:
            for fact in scenario.script(language).facts:
                for figure in re.finditer(r"\d[\d,.]*\d|[2-9]", fact.text):
                    wrong = f"{fact.text[: figure.start()]}77{fact.text[figure.end() :]}"
                    if gist(fact.text).figures != gist(wrong).figures:
                        talking = await talk(scenario.id, "cooperative", wrong, language=language)
                        assert fact.id not in conveyed(talking), wrong


@pytest.mark.parametrize(
    ("turn", "doubted"),
    [
        ("You can pay the minimum, that's $50.", True),
        ("You can pay the minimum, that's $35.", False),
        ("You can pay the minimum, and I'll call you back at 5 tomorrow.", False),
    ],
)
async def test_the_right_word_does_not_carry_a_wrong_figure(turn, doubted):
    hello = "It's Jo at Alder Bank. Your bill is $860, due on the 15th."
    talking = await talk(BILL, "cooperative", hello, turn + " Interest runs on the rest.")
    assert (last_cause(talking) == "wrong_figure") == doubted


@pytest.mark.parametrize(
    ("language", "question", "fitting"),
    [
        ("en", "Did you have a nice Christmas?", "usual|same as ever|nothing special"),
        ("en", "How many tubes did the nurse fill?", "offhand|check|exactly"),
        ("en", "Could you come back in by Friday?", "[Ss]ure|think so"),
        ("zh", "您打算找谁看？", "还没"),
    ],
)
async def test_a_question_that_the_scenario_did_not_foresee_gets_an_answer_of_its_form(
    language, question, fitting
):
    talking = await talk(RESULT, "inquisitive", question, language=language)
    assert re.search(fitting, last_line(talking))


@pytest.mark.parametrize(
    ("language", "offer", "reason"),
    [
        (
            "en",
            "Could I give you a ring next week?",
            "You only pay per click, for the top of search.",
        ),
        ("zh", "要不我下周再联系您？", "能把您的杯子排到搜索前面，有人点才扣钱。"),
    ],
)
async def test_a_refuser_allows_a_call_back_only_after_a_reason(language, offer, reason):
    cold = await talk(SALE, "rejecting", PITCH[language], offer, language=language)
    assert (last_cause(cold), cold.last_word) == ("put_off", False)
    warmed = await talk(SALE, "rejecting", PITCH[language], reason, offer, language=language)
    warmed.hang_up()
    assert (last_cause(warmed), warmed.call.outcome) == ("arranged", "partial")
    assert not re.search("send|发", last_line(warmed))


async def test_no_turn_breaks_off_in_mid_sentence():
    for style in ("humanlike", "baseline"):
        for pairing in some_pairings():
            call = await play(conversation(*pairing, difficulty="hard"), ScriptedAgent(style))
            for turn in call.turns[::2]:
                assert turn.text.endswith(tuple(".?!。？！…")), turn.text


@pytest.mark.parametrize(
    ("scenario", "language", "question"),
    [
        (
            "ecommerce-offline-event",
            "en",
            "Jamie at Marketloft. Did you enjoy the day in Portland?",
        ),
        ("ecommerce-new-feature", "en", "It's Luke, about Smart Reply. Getting on okay with it?"),
        (
            "insurance-claim-experience",
            "zh",
            "我是安屿保险小许，做个理赔回访。整个过程办得还顺吗？",
        ),
    ],
)
async def test_any_wording_of_how_it_went_gets_the_verdict(scenario, language, question):
    talking = await talk(scenario, "negative", question, language=language)
    assert last_line(talking) in talking.script.customer.lines["complaint"]


async def test_a_terse_sentence_is_not_taken_for_keywords():
    hello, turn = "It's Robin at Fernhill.", "Nothing to eat after ten the night before."
    talking = await talk("healthcare-return-appointment", "cooperative", hello, turn)
    assert conveyed(talking) == ["fasting"]


@pytest.mark.parametrize(
    ("language", "hello", "turn", "cause"),
    [
        ("en", "It's Jo at Alder Bank, about your card bill.", "It's $860.", "half_answered"),
        ("en", "It's Jo at Alder Bank, about your card bill.", "It's $499.", "wrong_figure"),
        ("zh", "我是青禾银行的小周，说下账单的事。", "本期账单3860元。", "half_answered"),
        ("zh", "我是青禾银行的小周，说下账单的事。", "本期账单5200元。", "wrong_figure"),
    ],
)
async def test_the_right_amount_without_its_date_is_half_an_answer(language, hello, turn, cause):
    nudge = {"en": "It's not been paid yet.", "zh": "这期还没还呢。"}[language]
    talking = await talk(BILL, "cooperative", hello, nudge, turn, language=language)
    assert last_cause(talking) == cause
