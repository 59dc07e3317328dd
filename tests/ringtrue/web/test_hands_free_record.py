"""What a hands-free call stores and sends, from words that Whisper has already given."""

import pytest

from calls import Turn
from calls.audio.dictation import Speech
from calls.audio.record import Span
from calls.timing import by_the_clock
from ringtrue.history import Original
from ringtrue.settings import Settings
from ringtrue.web import practice
from ringtrue.web.hands_free.line import Line
from ringtrue.web.hands_free.record import Record
from ringtrue.web.picker import pick
from ringtrue.web.site import Site
from ringtrue.web.visit import Screen, Visit

pytestmark = pytest.mark.anyio

REAL_CALL = [
    Turn(speaker="customer", text="Hello?"),
    Turn(speaker="agent", text="Hi, it's Jo at Alder Bank, about your card bill."),
    Turn(speaker="customer", text="Right, how much is it?"),
]


class Call:
    """Begun after `REAL_CALL`, with masking on and `server` as the customer."""

    def __init__(self, home, server):
        env = {"RINGTRUE_HOME": str(home), "RINGTRUE_MASK": "1", "RINGTRUE_LISTENER": "words"}
        env |= {"LOCAL_BASE_URL": server.url, "RINGTRUE_CUSTOMER": "local:customer"}
        self.visit = Visit(Site(Settings(env), public=False), "me", "me", Screen("en"))
        setup, original = pick(self.visit, None, None, None), Original(turns=REAL_CALL, start=3)
        self.id, self.sent = practice.take_over(self.visit, setup, original).id, []
        self.record = Record(self.visit, self.id, self._send, lambda: None)

    async def _send(self, message):
        self.sent.append(message)

    @property
    def turns(self):
        return self.record.load().call.turns

    def line(self, start, end, **fields):
        return Line(1, len(self.turns) - 1, self.turns[-1], "en", start, end, **fields)

    async def say(self, words, start, end, line=None):
        number = await self.record.add_turn(Speech(words, Span(start, end)), line, 0.7)
        if job := practice.reply_of(self.visit, self.id).running:
            await job.wait()
        return number


@pytest.fixture
def call(tmp_path, server):
    return Call(tmp_path, server)


async def test_a_number_is_masked_whole_when_its_end_comes_after_a_pause(call, server):
    await call.say("So your card number is 4539 1488 0343", 2, 6, call.line(0, 1))
    await call.say("6467, is that right?", 8, 10)
    assert call.turns[3].text == "So your card number is [card number], is that right?"
    sent = "".join(request.text for request in server.requests)
    assert "[card number]" in sent and "4539" not in sent and "6467" not in sent


async def test_a_number_is_masked_when_the_customer_has_cut_into_it(call):
    number = await call.say("So I have you down as 4539", 2, 6, call.line(0, 1))
    await call.record.add_unheard(Speech("1488 0343 6467, okay?", Span(6, 9)), number)
    turn = call.turns[number]
    assert turn.text == "So I have you down as [card number], okay?"
    assert (turn.heard, turn.start, turn.end) == ("So I have you down as ", 2, 9)


@pytest.mark.parametrize("began", [0, None], ids=["cut_into", "not_heard"])
async def test_the_turns_of_a_real_call_stay_as_they_were(call, began):
    await call.say("It's eight sixty.", 1, 2, call.line(began, 1.5, share=0.1, hushed=True))
    said = [turn.text for turn in call.turns[:-1]]
    assert said == [*(turn.text for turn in REAL_CALL), "It's eight sixty."]


async def test_a_call_that_starts_at_a_later_turn_has_its_times(call):
    await call.say("It's eight sixty.", 2.5, 4, call.line(0, 1))
    call.record.add_times(call.record.load(), call.line(6, 7))
    assert by_the_clock(call.record.load().call).agent.reply_delay == 1.5


async def test_words_that_would_make_a_turn_too_long_go_to_the_box_and_cost_no_reply(call):
    await call.say("Well. " * 500, 2, 6, call.line(0, 1))
    before = call.turns
    assert await call.say("More. " * 500, 7, 9) is None
    assert call.turns == before and call.sent[-1]["words"] == "More. " * 500
