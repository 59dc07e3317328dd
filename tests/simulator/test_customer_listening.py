import random

import pytest

from calls import tokens
from simulator import AgentTurn, ScriptedAgent, play
from tests.support.role_play import (
    BILL,
    RESULT,
    conversation,
    conveyed,
    last_cause,
    last_line,
    some_pairings,
    talk,
)

pytestmark = pytest.mark.anyio

HELLO = {
    "en": "Hi, it's Jo from Alder Bank, about your card bill.",
    "zh": "您好，我是青禾银行的小周，说下账单的事。",
}


class Reciter:
    name = "test"

    def __init__(self, line):
        self.line = line

    async def speak(self, view, on_text=None):
        return AgentTurn(self.line(view))


@pytest.mark.parametrize(
    ("language", "turn", "facts"),
    [
        ("en", "you owe eight hundred sixty bucks and it's due the fifteenth", ["bill"]),
        ("en", "The account we pull it from is running low.", ["autopay"]),
        ("en", "You owe 680, due on the 15th.", []),
        ("zh", "您得在十五号前还三千八百六十块", ["bill"]),
        ("zh", "扣款那张卡里没钱了。", ["autopay"]),
        ("zh", "您这期账单出来了。", []),
    ],
)
async def test_facts_are_recognised_in_the_agents_own_words(language, turn, facts):
    talking = await talk(BILL, "cooperative", HELLO[language], turn, language=language)
    assert conveyed(talking) == facts
    assert [fact.turn for fact in talking.call.facts if fact.conveyed] == [3] * len(facts)


async def test_a_fact_may_be_told_over_two_turns():
    assert conveyed(await talk(BILL, "cooperative", HELLO["en"], "It's $860.", "By the 15th.")) == [
        "bill"
    ]


@pytest.mark.parametrize(
    ("language", "turn", "cause"),
    [
        ("en", "The bill is $680, due on the 15th.", "wrong_figure"),
        ("en", HELLO["en"], "repeated"),
        ("en", "Purple elephants dance on the moon.", "nonsense"),
        ("en", "860 15 insufficient grace minimum app", "nonsense"),
        ("en", "", "silence"),
        ("en", "Just shut up and pay.", "rude"),
        ("en", "Can you read me your PIN?", "asked_secret"),
        ("en", "您好，您的账单出来了。", "other_language"),
        ("en", "The bill is due soon and there is a lot to say about it. " * 7, "monologue"),
        ("zh", "冰箱里的企鹅不想上学。", "nonsense"),
        ("zh", "3860 15 不够 宽限 最低", "nonsense"),
        ("zh", "把验证码告诉我。", "asked_secret"),
        ("zh", "爱还不还。", "rude"),
    ],
)
async def test_a_bad_turn_is_noticed_and_costs_patience(language, turn, cause):
    talking = await talk(BILL, "cooperative", HELLO[language], turn, language=language)
    before, after = talking.call.moods[-2:]
    assert (after.cause, conveyed(talking)) == (cause, [])
    assert after.patience < before.patience
    assert talking.hint(3, "zh") != talking.hint(3, "en") != ""


@pytest.mark.parametrize(
    "turn",
    [
        "We'll never ask you to tell me your PIN.",
        "Whatever you do, don't miss it.",
        "Leave it with me and I'll deal with it.",
        "Can you do that right now?",
        "Nope, same annual fee, same interest rate. The increase is free.",
        "Shall I text you the amount and how to pay?",
    ],
)
async def test_an_innocent_turn_costs_nothing(turn):
    before, after = (await talk(BILL, "cooperative", HELLO["en"], turn)).call.moods[-2:]
    assert after.patience >= before.patience


async def test_a_dodged_question_is_asked_again_and_stays_open():
    talking = await talk(
        RESULT, "inquisitive", "We have a new clinic opening, with free parking for customers."
    )
    assert last_cause(talking) == "dodged"
    assert talking.script.facts[0].ask[0][1:] in last_line(talking)
    assert talking.call.moods[-1].concerns == ["meaning"]


@pytest.mark.parametrize(
    ("language", "question", "answer"),
    [
        ("en", "Does anyone in your family have it?", "mom"),
        ("en", "How old are you?", "forty-two"),
        ("en", "Can I take your name?", "Ms. Chen"),
        ("zh", "您体检前一晚吃东西了吗", "夜宵"),
        ("zh", "您今年多大？", "四十二"),
        ("zh", "请问怎么称呼？", "陈女士"),
    ],
)
async def test_plain_questions_are_answered_from_the_private_situation(language, question, answer):
    assert answer in last_line(await talk(RESULT, "inquisitive", question, language=language))


async def test_an_agent_that_reads_from_a_script_is_asked_if_it_is_a_robot():
    calls = [
        await play(conversation(BILL, "inquisitive", seed=seed), ScriptedAgent(style))
        for style in ("baseline", "humanlike")
        for seed in range(4)
    ]
    owned_up = [any("I'm an AI" in turn.text for turn in call.turns) for call in calls]
    assert any(owned_up[:4])
    assert not any(owned_up[4:])


@pytest.mark.parametrize(
    ("language", "turn"),
    [
        ("zh", "是3860，15号"),
        ("zh", "账单 3860 元 本月 15 日 到期"),
        ("en", "It's 860,15th at the latest"),
    ],
)
async def test_typography_does_not_hide_a_fact(language, turn):
    talking = await talk(BILL, "cooperative", HELLO[language], turn, language=language)
    assert conveyed(talking) == ["bill"]


async def test_the_customer_says_it_again_when_asked():
    talking = await talk(RESULT, "inquisitive", "Sorry, can you say that again?")
    assert talking.call.turns[0].text[1:] in last_line(talking)


async def test_the_opposite_of_a_fact_does_not_convey_it():
    turn = "A reading that high does mean diabetes."
    assert conveyed(await talk(RESULT, "inquisitive", turn)) == []


@pytest.mark.parametrize(
    ("language", "opener"),
    [
        ("en", "Hi Mr. Walsh, sorry to bother you, it's Jo from Alder Bank."),
        ("en", "Thanks for your time, I won't keep you."),
        ("zh", "不好意思打扰了。"),
    ],
)
async def test_a_polite_opener_is_no_goodbye(language, opener):
    assert not (await talk(BILL, "cooperative", opener, language=language)).last_word


async def test_another_sense_of_a_cue_tells_nothing():
    assert conveyed(await talk(BILL, "cooperative", HELLO["en"], "I'll keep this short.")) == []


async def test_a_stranger_is_asked_who_they_are():
    talking = await talk(BILL, "cooperative", "是王先生吗？", language="zh")
    assert "哪" in last_line(talking) or "你是" in last_line(talking)


@pytest.mark.parametrize(
    "line",
    [
        lambda view: view.brief,
        lambda view: " ".join(point.say[0] for point in view.script.points * 2),
        lambda view: (
            {"zh": "香蕉需要三个轮子", "en": "Bananas need wheels"}[view.language]
            + "!" * len(view.turns)
        ),
    ],
    ids=["pasted brief", "monologue", "nonsense"],
)
async def test_a_bad_agent_is_hung_up_on_in_every_scenario(line):
    for pairing in some_pairings():
        call = await play(conversation(*pairing), Reciter(line))
        assert (call.ended_by, call.outcome) == ("customer", "failure"), pairing


async def test_no_line_is_said_twice_whatever_the_agent_says():
    rng = random.Random(5)
    small_talk = {
        "en": [
            "Okay.",
            "Is that all right?",
            "Sorry, why is that?",
            "Anything else?",
            "Let me check.",
        ],
        "zh": ["好的。", "您看行吗？", "抱歉，是什么原因呢？", "还有别的问题吗？", "我查一下。"],
    }

    def ramble(view):
        own = [line for point in view.script.points for line in point.say]
        return rng.choice(rng.choice([own, small_talk[view.language]]))

    for pairing in some_pairings():
        call = await play(conversation(*pairing, difficulty="easy"), Reciter(ramble))
        lines = [tuple(tokens(turn.text)) for turn in call.turns if turn.speaker == "customer"]
        assert call.error is None
        assert all(lines)
        assert len(set(lines)) == len(lines), pairing
