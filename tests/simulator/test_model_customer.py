import json

import pytest

from providers import ModelError, open_model
from simulator import ScriptedAgent, play
from tests.support.loopback import FakeModel, Loopback
from tests.support.role_play import BILL, conversation, last_line, talk

pytestmark = pytest.mark.anyio

HELLO = "Hi, it's Jo from Alder Bank, about your card bill."


def speech(text):
    return {"speech": text}


async def test_the_state_picks_the_move_and_the_model_words_it_in_one_request():
    model = FakeModel(speech("How much, then?"))
    worded = await talk(BILL, "inquisitive", HELLO, model=model)
    built_in = await talk(BILL, "inquisitive", HELLO)
    (prompt,) = ("\n".join(message.content for message in each) for each in model.prompts)
    assert last_line(worded) == "How much, then?"
    assert last_line(built_in) in prompt
    assert worded.call.moods == built_in.call.moods
    assert (worded.call.customer, worded.call.usage.requests) == ("fake:model", 1)
    assert worded.script.customer.situation in prompt
    assert not any(secret in prompt for secret in ("860", worded.script.task))


@pytest.mark.parametrize(
    "reply",
    [
        "Customer: How much is it?",
        "**Mr. Walsh:** How much is it?",
        "(sighs) How much *pauses* is it? [hangs up]",
        "<think>I should be curt.</think>How much is it?",
        '"How much is it?"',
        "How much is it?\nAgent: It's $860.",
    ],
)
async def test_only_speech_reaches_the_call_or_the_stream(reply):
    class Dripping(FakeModel):
        async def chat(self, messages, *, on_text=None, **options):
            whole = json.dumps(speech(reply))
            for end in range(len(whole)):
                on_text(whole[: end + 1])
            return await super().chat(messages, **options)

    shown = []
    talking = await talk(BILL, "cooperative", model=Dripping(speech(reply)))
    await talking.say(HELLO, on_text=shown.append)
    assert last_line(talking) == shown[-1] == "How much is it?"
    assert all("How much is it?".startswith(text) for text in shown)


@pytest.mark.parametrize(
    "broken",
    [
        "How can I help you today?",
        "Let me pull up your order. Could you confirm your date of birth for me?",
        "As an AI, I have no bills.",
        "(nods)",
        "好的，你说吧。",
    ],
)
async def test_a_reply_that_breaks_role_is_asked_for_again(broken):
    talking = await talk(
        BILL, "cooperative", HELLO, model=FakeModel(speech(broken), speech("Go on."))
    )
    assert (last_line(talking), talking.call.usage.requests) == ("Go on.", 2)


async def test_a_model_that_keeps_breaking_role_makes_the_call_invalid():
    model = FakeModel(lambda *_: speech("How may I help you today?"))
    call = await play(conversation(BILL, "cooperative", model=model), ScriptedAgent("humanlike"))
    assert (call.outcome, call.ended_by, call.error_kind) == ("invalid", "customer", "bad_reply")
    assert [turn.speaker for turn in call.turns] == ["customer", "agent"]
    assert call.usage.requests == 3


async def test_a_failed_reply_keeps_the_turn_and_moves_the_customer_once():
    model = FakeModel(ModelError("down"), speech("What?"))
    talking = await talk(BILL, "cooperative", model=model)
    with pytest.raises(ModelError):
        await talking.say("Moon cheese.")
    assert (last_line(talking), talking.awaiting_reply) == ("Moon cheese.", True)
    await talking.reply()
    assert talking.call.moods == (await talk(BILL, "cooperative", "Moon cheese.")).call.moods


@pytest.mark.parametrize("name", ["local:test", "gemini:test"])
async def test_words_stream_through_the_real_clients(name):
    line, shown = "哦，账单啊，我还真没看，你说吧，多少钱？", []
    with Loopback(lambda request: speech(line)) as server:
        model = open_model(name, server.env)
        talking = await talk(BILL, "cooperative", language="zh", model=model)
        await talking.say("您好，我是青禾银行的，说下账单。", on_text=shown.append)
        await model.aclose()
    assert shown[-1] == line
    assert shown[0] != line
    assert all(line.startswith(text) for text in shown)


@pytest.mark.parametrize(
    ("language", "reply", "spoken"),
    [
        (
            "en",
            "yes go on\n\nI'm playing the customer here, so next I should ask the fee.",
            "yes go on",
        ),
        (
            "zh",
            "好的，知道了。\n\n我现在扮演的是客户，按设定下一句应该追问金额。",
            "好的，知道了。",
        ),
        ("en", "Yes, go ahead with that. ###STOP###", "Yes, go ahead with that."),
        ("zh", "行，你说吧。<|im_end|>\n<|im_start|>user", "行，你说吧。"),
        (
            "en",
            "Hang on, let me find a pen.\nOkay, how much?",
            "Hang on, let me find a pen.\nOkay, how much?",
        ),
    ],
)
async def test_untagged_reasoning_and_stop_tokens_are_never_spoken(language, reply, spoken):
    hello = {"en": HELLO, "zh": "您好，我是青禾银行的，说下账单。"}[language]
    model = FakeModel(speech(reply))
    assert (
        last_line(await talk(BILL, "cooperative", hello, language=language, model=model)) == spoken
    )
