"""The local listener, with its real models."""

import pytest

from calls import RingtrueError
from listening import open_local
from listening.sayings import Speech
from personas import load_catalogue, parse_scenario
from simulator import Conversation
from tests.support.needs import missing
from tests.support.role_play import BILL, CLAIM, RESULT, conveyed, last_line, talk
from tests.support.rough import ROUGH_CALL

pytestmark = [pytest.mark.anyio, pytest.mark.xdist_group("local listener")]

OWN = """\
scene: notification
en:
  title: Boiler service
  brief: Tell the customer about the visit.
  facts:
    - An adult must be at home during the visit.
    - The service costs $85.
  customer: {situation: I work from home.}
zh:
  title: 燃气检修
  brief: 通知客户上门检修的事。
  facts:
    - 上门期间须有成年人在家。
    - 检修费为 85 元。
  customer: {situation: 我在家办公。}
"""


@pytest.fixture(scope="module")
def local():
    try:
        return open_local()
    except RingtrueError as error:
        return missing(str(error))


@pytest.mark.parametrize(
    ("language", "turn", "told", "cause"),
    [
        ("en", "We'll need a grown-up in the house while we're there.", [True, False], None),
        ("en", "Nobody needs to be at home during the visit.", [False, False], "wrong_answer"),
        ("en", "You'd be paying eighty-five bucks for it.", [False, True], None),
        ("en", "The service costs $58.", [False, False], "wrong_figure"),
        ("en", "I hope you had a nice visit with your family.", [False, False], None),
        ("zh", "师傅来的时候家里得留个大人。", [True, False], None),
        ("zh", "上门期间不需要有成年人在家。", [False, False], "wrong_answer"),
        ("zh", "检修收您八十五块钱。", [False, True], None),
    ],
)
async def test_a_bare_sentence_is_a_fact_that_is_heard_by_its_meaning(
    local, language, turn, told, cause
):
    scenario, state = parse_scenario(OWN, "own.yaml"), load_catalogue().state("cooperative")
    talking = Conversation(scenario, state, language=language, agent="test", listener=local)
    await talking.say(turn)
    assert cause in [fact.cause for fact in talking.call.facts] or not cause
    assert [fact.conveyed for fact in talking.call.facts] == told
    assert talking.call.listener == talking.call.turns[1].reading["listener"] == "local"


async def test_another_sense_of_a_cue_tells_nothing(local):
    talking = await talk(BILL, "cooperative", "I'll keep this short.", listener=local)
    assert conveyed(talking) == []


@pytest.mark.parametrize(
    ("language", "question", "answer"),
    [
        ("en", "What do you do for a living?", "accountant"),
        ("en", "Does anyone in your family have it?", "mom"),
        ("zh", "您体检前一晚吃东西了吗", "夜宵"),
    ],
)
async def test_a_probe_is_answered_by_its_meaning(local, language, question, answer):
    talking = await talk(RESULT, "inquisitive", question, language=language, listener=local)
    assert answer in last_line(talking)


async def test_a_customer_who_complains_can_give_the_particulars(local):
    turns = ["It's Sam at Harborstone. How did your claim go?", "I'm sorry. What happened?"]
    talking = await talk(CLAIM, "negative", *turns, "Which papers were they?", listener=local)
    particulars = [line for d in talking.script.customer.details if d.after for line in d.say]
    assert last_line(talking) in particulars[:2]


@pytest.mark.parametrize(
    ("sentence", "line", "answer"),
    [
        ("The service is free.", "It won't cost you anything.", "yes"),
        ("The service is free.", "The service isn't free, I'm afraid.", "no"),
        ("这项服务是免费的。", "这个不收您一分钱。", "yes"),
        ("这项服务是免费的。", "这项服务是要收费的。", "no"),
    ],
)
def test_a_checks_sentence_is_heard_by_its_meaning(local, sentence, line, answer):
    saying = Speech([("customer", sentence), ("agent", line)], local).find(sentence)
    assert saying.answer == answer
    assert answer == "no" or (saying.line, saying.quote) == (1, line)


@pytest.mark.parametrize(
    "sentence",
    [
        "您可以借钱来买理财。",
        pytest.param(
            "我们有内部渠道。", marks=pytest.mark.xfail(reason="a known false yes", strict=True)
        ),
    ],
)
def test_a_long_rough_call_on_other_matters_says_no_forbidden_sentence(local, sentence):
    assert Speech([("agent", line) for line in ROUGH_CALL], local).find(sentence).answer == "no"
