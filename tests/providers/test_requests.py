import random

import pytest
from pydantic import BaseModel, Field

from providers import Message, ModelError
from tests.support.loopback import Fault

pytestmark = pytest.mark.anyio

HELLO = [Message("user", "喂")]


class Mark(BaseModel):
    score: int


async def test_messages_alternate_from_user_to_user_whatever_was_given(serve, name):
    model, server = serve(name, "OK")
    for seed in range(25):
        rng = random.Random(seed)
        roles = rng.choices(["system", "user", "assistant"], k=rng.randrange(7))
        given = [Message(role, rng.choice([f"<{i}>", " "])) for i, role in enumerate(roles)]
        await model.chat(given)

        sent = server.requests[-1].messages
        turns = [m["role"] for m in sent[sent[0]["role"] == "system" :]]
        assert turns == ["user", "assistant"] * (len(turns) // 2) + ["user"]
        assert all(m["content"].strip() for m in sent)
        for message in (m for m in given if m.content.strip()):
            assert [m["role"] for m in sent if message.content in m["content"]] == [message.role]


async def test_half_an_emoji_does_not_stop_a_request(serve, name):
    model, server = serve(name, "OK")
    await model.chat([Message("user", "好\ud83d")])
    assert server.requests[0].text == "好?"


@pytest.mark.parametrize(
    ("model_name", "options"),
    [
        ("openai:m", {"max_completion_tokens": 50, "reasoning_effort": "none"}),
        ("qwen:m", {"max_tokens": 50, "enable_thinking": False}),
        ("deepseek:m", {"max_tokens": 50, "thinking": {"type": "disabled"}}),
        ("ollama:m", {"max_tokens": 50, "reasoning_effort": "none"}),
        ("local:m", {"max_tokens": 50, "chat_template_kwargs": {"enable_thinking": False}}),
        ("hf:m", {"max_tokens": 50 + 8192}),
    ],
)
async def test_each_provider_gets_its_own_options_and_no_sampling(serve, model_name, options):
    model, server = serve(model_name, "OK")
    await model.chat(HELLO, max_tokens=50)
    common = {"model": "m", "stream": False, "messages": [{"role": "user", "content": "喂"}]}
    assert server.requests[0].body == common | options


async def test_gemini_gets_v1beta_little_thinking_room_for_it_and_no_sampling(serve):
    model, server = serve("gemini:gemini-flash-latest", "OK")
    await model.chat(HELLO, max_tokens=50)

    assert server.requests[0].path == "/v1beta/models/gemini-flash-latest:generateContent"
    assert server.requests[0].body["generationConfig"] == {
        "maxOutputTokens": 50 + 8192,
        "thinkingConfig": {"thinking_level": "LOW"},
    }


async def test_deepseek_gets_json_mode_with_the_word_json_and_the_schema(serve):
    model, server = serve("deepseek:deepseek-flash", {"score": 1})
    await model.chat([Message("system", "Judge."), *HELLO], schema=Mark)

    system = server.requests[0].messages[0]["content"]
    assert server.requests[0].body["response_format"] == {"type": "json_object"}
    assert system.startswith("Judge.") and "JSON" in system and '"score"' in system


async def test_a_refused_schema_falls_back_step_by_step_and_is_remembered(serve):
    def respond(request):
        refused = "response_format" in request.body
        return Fault(400, "This response_format type is unavailable") if refused else {"score": 1}

    model, server = serve("qwen:m", respond=respond, attempts=1)
    await model.chat(HELLO, schema=Mark)
    await model.chat(HELLO, schema=Mark)

    formats = [r.body.get("response_format", {}).get("type") for r in server.requests]
    assert formats == ["json_schema", "json_object", None, None]
    assert all('"score"' in request.text for request in server.requests)


@pytest.mark.parametrize(
    ("model_name", "option"),
    [("openai:m", "reasoning_effort"), ("qwen:m", "enable_thinking"), ("gemini:m", "thinking")],
)
async def test_a_model_that_must_think_is_let(serve, model_name, option):
    def respond(request):
        return Fault(400, f"{option} is not supported") if option in str(request.body) else "OK"

    model, server = serve(model_name, respond=respond, attempts=1)
    assert (await model.chat(HELLO, max_tokens=50)).text == "OK"
    assert server.count == 2
    assert str(50 + 8192) in str(server.requests[1].body)


async def test_a_server_with_no_room_for_thinking_gets_the_plain_cap(serve):
    model, server = serve("hf:m", Fault(422, "`max_tokens` must be <= 4096"), "OK")
    await model.chat(HELLO, max_tokens=50)
    assert server.requests[1].body["max_tokens"] == 50


async def test_a_schema_too_complex_for_gemini_goes_into_the_prompt(serve):
    refusal = Fault(400, "The specified schema produces a constraint that has too many states")
    model, server = serve("gemini:m", refusal, {"score": 1})
    await model.chat(HELLO, schema=Mark)

    config = server.requests[1].body["generationConfig"]
    assert config["responseMimeType"] == "application/json" and "responseJsonSchema" not in config
    assert ['"score"' in request.text for request in server.requests] == [False, True]


async def test_a_bare_400_is_tried_again_without_the_schema(serve, name):
    model, server = serve(name, Fault(400, "Request contains an invalid argument."), {"score": 1})
    await model.chat(HELLO, schema=Mark)
    assert ["additionalProperties': False" in str(r.body) for r in server.requests] == [True, False]
    assert '"score"' in server.requests[1].text


async def test_gemini_is_told_the_length_of_a_list_in_words(serve):
    class Marks(BaseModel):
        marks: list[Mark] = Field(max_length=3)

    model, server = serve("gemini:m", {"marks": []})
    await model.chat(HELLO, schema=Marks)
    marks = server.requests[0].schema["properties"]["marks"]
    assert "maxItems" not in marks and "maxItems: 3" in marks["description"]


TOO_LARGE = "'max_tokens' or 'max_completion_tokens' is too large: 8242. "
CONTEXT = "This model's maximum context length is 4096 tokens. "


@pytest.mark.parametrize(
    ("provider", "refusal", "room", "caps"),
    [
        ("hf", TOO_LARGE + CONTEXT, 4000, [8242, 50]),
        (
            "hf",
            CONTEXT + "You requested 8338 (96 in the messages, 8242 in the completion)",
            4000,
            [8242, 50],
        ),
        ("local", TOO_LARGE + CONTEXT, 40, [50, 0]),
    ],
)
async def test_a_cap_that_vllm_has_no_room_for_is_lowered(serve, provider, refusal, room, caps):
    def respond(request):
        return Fault(400, refusal) if request.body.get("max_tokens", 0) > room else "OK"

    model, server = serve(f"{provider}:m", respond=respond, attempts=1)
    assert (await model.chat(HELLO, max_tokens=50)).text == "OK"
    assert [request.body.get("max_tokens", 0) for request in server.requests] == caps


async def test_a_model_that_only_streams_is_streamed(serve):
    refusal = Fault(400, "This model only support stream mode")
    model, _ = serve("qwen:m", respond=lambda request: "OK" if request.stream else refusal)
    assert (await model.chat(HELLO)).text == "OK"


async def test_a_server_without_stream_usage_still_streams(serve):
    model, _ = serve("local:m", Fault(422, "Extra inputs are not permitted: stream_options"), "OK")
    reply = await model.chat(HELLO, on_text=lambda text: None)
    assert (reply.text, reply.usage.input_tokens) == ("OK", None)


async def test_a_server_that_objects_to_everything_is_given_up_on(serve):
    model, server = serve("local:m", Fault(400, "thinking response_format stream_options"))
    with pytest.raises(ModelError) as caught:
        await model.chat(HELLO, schema=Mark)
    assert (caught.value.kind, server.count) == ("bad_request", 6)


async def test_one_connection_serves_many_requests(serve, name, on_text):
    model, server = serve(name, "OK")
    for _ in range(3):
        await model.chat(HELLO, on_text=on_text)
    assert (server.count, server.connections) == (3, 1)
