"""The second verdict: whether the call did its job, and why a fact did not count."""

import pytest

from tests.support.role_play import BILL, talk

pytestmark = pytest.mark.anyio

HELLO = "Hi, it's Jo from Alder Bank, about your card bill."
BILL_TOLD = "It's $860, due on the 15th."
AUTOPAY = "There's not enough in your autopay account, so it needs topping up."
STEP = "I'll text you the amount and the date."


async def ended(*turns, state="cooperative"):
    talking = await talk(BILL, state, HELLO, *turns[:-1], difficulty="easy")
    await talking.say(turns[-1], hang_up=True)
    return talking.call


@pytest.mark.parametrize(
    ("turns", "percent", "told", "wrong", "missed", "step"),
    [
        ([BILL_TOLD, AUTOPAY, STEP], 100, 2, 0, 0, True),
        ([BILL_TOLD, AUTOPAY], 67, 2, 0, 0, False),
        (["It's $680, due on the 15th.", BILL_TOLD, AUTOPAY, STEP], 83, 2, 0, 0, True),
        (["It's $680, due on the 15th."], 0, 0, 1, 1, False),
        ([BILL_TOLD, AUTOPAY, "Can you read me your PIN?", STEP], 0, 2, 0, 0, True),
        (["Bye."], 0, 0, 0, 2, False),
    ],
)
async def test_the_figure_is_the_share_met_of_what_the_call_needed(
    turns, percent, told, wrong, missed, step
):
    job = (await ended(*turns)).job
    assert (job.facts_told, job.facts_wrong, job.facts_missed) == (told, wrong, missed)
    assert (job.percent, job.next_step) == (percent, step)


@pytest.mark.parametrize(
    ("turn", "cause"),
    [("It's $680, due on the 15th.", "wrong_figure"), ("The balance is $860.", "no_figure")],
)
async def test_a_fact_that_did_not_count_says_why_and_where(turn, cause):
    bill = (await ended(turn)).facts[0]
    assert (bill.conveyed, bill.tried, bill.cause) == (False, 3, cause)
    assert bill.reason.zh != bill.reason.en


async def test_a_fact_that_came_after_the_customer_cut_in_says_so():
    lead = (
        "So I was just going through the accounts this morning, as we tend to do around this time"
    )
    turn = f"{lead}, and I noticed a couple of things on yours that I wanted to raise. {BILL_TOLD}"
    call = await ended(turn, "Bye.", state="interrupting")
    assert call.facts[0].cause == "cut_in"
    assert "860" not in call.turns[3].heard
