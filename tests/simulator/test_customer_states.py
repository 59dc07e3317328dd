import pytest

from tests.support.role_play import BILL, CLAIM, RESULT, SALE, conveyed, last_cause, last_line, talk

pytestmark = pytest.mark.anyio

HELLO_BILL = "Hi, it's Jo from Alder Bank, about your card bill."
HELLO_CLAIM = "Hi, it's Sam from Harborstone. How did your claim go?"
HELLO_SALE = "Hi, it's Tess from Marketloft, about getting more visits to your shop."
PITCH = "Spotlight lifts your mugs higher up in search, from five dollars a day."
CLOSE = "I'll send you the link now, okay?"


def own_lines(talking, name):
    return talking.script.customer.lines[name]


def says_one_of(talking, name):
    return any(line[1:] in last_line(talking) for line in own_lines(talking, name))


async def test_the_anxious_one_wants_the_answer_first():
    answer = "It's not diabetes, just a little high."
    preamble = "The lab measures several values, and each of them has a reference range of its own."
    first = await talk(RESULT, "anxious", answer)
    never = await talk(RESULT, "anxious", preamble)
    last = await talk(
        RESULT, "anxious", f"{preamble} Labs do vary from place to place and day to day. {answer}"
    )
    assert [last_cause(each) for each in (first, never, last)] == [
        "answered",
        *["kept_waiting"] * 2,
    ]
    assert first.call.moods[-1].patience > last.call.moods[-1].patience


async def test_the_confused_one_asks_about_the_term_and_needs_it_retold():
    talking = await talk(RESULT, "confused", "这是空腹血糖受损，还不算糖尿病。", language="zh")
    assert "空腹血糖受损" in last_line(talking)
    before = talking.call.moods[-1].understanding
    await talking.say("好比水壶有点烫手了，还没烧开。")
    assert last_cause(talking) == "retold"
    assert talking.call.moods[-1].understanding > before


async def test_the_skeptic_gets_worse_when_rules_come_before_empathy():
    rule, empathy = "According to our policy every flag is reviewed.", "I understand why you'd ask."
    worse = await talk(RESULT, "skeptical", f"{rule} {empathy}")
    better = await talk(RESULT, "skeptical", f"{empathy} {rule}")
    start = worse.call.moods[0].trust
    assert worse.call.moods[-1].trust < start < better.call.moods[-1].trust
    assert "doubt" in worse.call.moods[-1].concerns
    assert "doubt" not in better.call.moods[-1].concerns


@pytest.mark.parametrize("seed", range(4))
async def test_the_vague_one_reveals_the_issue_only_when_probed(seed):
    news = "You have a dedicated handler from now on."
    passed_over = await talk(CLAIM, "ambiguous", HELLO_CLAIM, f"Great. {news}", seed=seed)
    assert not says_one_of(passed_over, "issue")
    passed_over.hang_up()
    assert passed_over.call.outcome == "partial"
    probed = await talk(
        CLAIM, "ambiguous", HELLO_CLAIM, "Sorry if it wasn't. What went wrong?", seed=seed
    )
    assert says_one_of(probed, "issue")


async def test_the_issue_is_not_handed_to_a_stranger():
    talking = await talk(CLAIM, "ambiguous", "hi how was it")
    assert not says_one_of(talking, "issue")


async def test_a_buyer_doubts_a_guarantee_but_not_its_denial():
    wild = await talk(SALE, "hesitant", HELLO_SALE, "It's guaranteed to triple your sales.")
    honest = await talk(SALE, "hesitant", HELLO_SALE, "I can't guarantee sales.")
    assert last_cause(wild) == "overpromised" != last_cause(honest)


async def test_the_negative_one_bristles_when_taken_for_pleased():
    talking = await talk(CLAIM, "negative", HELLO_CLAIM, "That's great to hear!")
    assert last_cause(talking) == "misread"
    await talking.say("Oh, I'm sorry. What happened?")
    assert says_one_of(talking, "issue")


async def test_the_positive_one_has_an_idea_for_whoever_asks():
    talking = await talk(CLAIM, "positive", HELLO_CLAIM)
    assert says_one_of(talking, "praise")
    await talking.say("Lovely. Anything we could do better?")
    assert says_one_of(talking, "idea")


async def test_the_interested_one_gives_a_buying_signal_and_cools_if_the_pitch_goes_on():
    turns = (HELLO_SALE, PITCH)
    closed = await talk(SALE, "interested", *turns, difficulty="easy")
    assert says_one_of(closed, "buy")
    await closed.say(CLOSE, hang_up=True)
    assert closed.call.outcome == "success"
    more = "Plus you also get a daily cap, and next month is gift season, when searches double."
    oversold = await talk(SALE, "interested", *turns, more, difficulty="easy")
    assert last_cause(oversold) == "oversold"
    await oversold.say("And on top of that, other sellers love the extra features.")
    assert oversold.last_word


async def test_a_greeting_that_asks_for_an_unusual_name_gets_a_yes():
    talking = await talk(SALE, "hesitant", "Hi, is that Mrs. Okafor? It's Sam at Larkspur.")
    usual = await talk(SALE, "hesitant", "Hi, am I speaking with Mr. Smith? It's Sam at Larkspur.")
    assert last_line(talking) == last_line(usual)


async def test_the_hesitant_one_names_a_worry_when_asked():
    talking = await talk(SALE, "hesitant", HELLO_SALE, PITCH)
    assert says_one_of(talking, "stall")
    await talking.say("Of course. What's holding you back?")
    assert last_line(talking) in [concern.ask[0] for concern in talking.script.concerns]


@pytest.mark.parametrize("seed", range(4))
async def test_the_refuser_yields_only_to_new_angles(seed):
    same = ["It'll bring more sales.", "You would see extra orders.", "Really, it'd boost things."]
    nagged = await talk(SALE, "rejecting", HELLO_SALE, *same, seed=seed)
    assert "refusal" in nagged.call.moods[-1].concerns
    assert last_cause(nagged) == "same_angle"
    new = [same[0], "You could try a single mug for a week.", "A teapot shop did well from it."]
    persuaded = await talk(SALE, "rejecting", HELLO_SALE, *new, seed=seed)
    assert "refusal" in persuaded.call.moods[2].concerns
    assert "refusal" not in persuaded.call.moods[-1].concerns


async def test_the_busy_one_leaves_with_a_time_or_without():
    arranged = await talk(BILL, "busy", HELLO_BILL, "No problem, when's a better time to call?")
    assert arranged.last_word
    arranged.hang_up()
    assert (arranged.call.ended_by, arranged.call.outcome) == ("customer", "partial")
    kept = await talk(
        BILL, "busy", HELLO_BILL, "Your account matters to us.", "We care about service."
    )
    while not kept.last_word:
        await kept.say("There is something about the card to explain.")
    kept.hang_up()
    assert kept.call.outcome == "failure"


async def test_the_interrupter_cuts_in_and_misses_the_rest():
    turn = (
        "So the bill this month is 860, due on the 15th, and I had a look through the rest of your "
        "account while I was at it, and the checking account it comes from is short."
    )
    talking = await talk(BILL, "interrupting", HELLO_BILL, turn)
    heard = talking.call.turns[-2].heard
    assert turn.startswith(heard)
    assert "short" not in heard
    assert conveyed(talking) == ["bill"]
    assert conveyed(await talk(BILL, "cooperative", HELLO_BILL, turn)) == ["bill", "autopay"]
