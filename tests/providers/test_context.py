"""A server that drops the start of a long prompt, and says so only by its count of tokens."""

import pytest

from providers import Message, ModelError
from tests.support.loopback import Fault, Says

pytestmark = pytest.mark.anyio

# About 5,400 tokens in a large vocabulary.
LONG = [
    Message("system", "Mark each line of this call. " * 600),
    Message("user", "您好，请问方便吗？" * 200),
]


def counted(prompt, cached):
    usage = {"prompt_tokens": prompt, "completion_tokens": 1}
    usage["prompt_tokens_details"] = {"cached_tokens": cached}
    return Fault(200, body={"choices": [{"message": {"content": "OK"}}], "usage": usage})


@pytest.mark.parametrize(
    ("provider", "read"), [("ollama", 4096), ("ollama", 2050), ("ollama", 3000), ("local", 4096)]
)
async def test_a_reply_to_part_of_the_prompt_is_an_error(serve, on_text, provider, read):
    model, _ = serve(f"{provider}:m", Says("OK", tokens=(read, 1)))
    with pytest.raises(ModelError, match="OLLAMA_CONTEXT_LENGTH") as caught:
        await model.chat(LONG, on_text=on_text)
    assert (caught.value.kind, caught.value.usage.input_tokens) == ("too_long", read)
    assert "OLLAMA_CONTEXT_LENGTH" in caught.value.zh


async def test_a_cut_prompt_that_was_cached_is_still_cut(serve):
    model, _ = serve("ollama:m", counted(4096, 4095))
    with pytest.raises(ModelError, match="only part"):
        await model.chat(LONG)


@pytest.mark.parametrize(
    ("prompt", "cached"), [(5400, 0), (5400, 5000), (1024, 4376), (3000, 2400), (12, 0)]
)
async def test_cached_tokens_are_not_taken_for_dropped_ones(serve, prompt, cached):
    model, server = serve("ollama:m", counted(prompt, cached))
    assert ((await model.chat(LONG)).text, server.count) == ("OK", 1)


async def test_a_server_that_leaves_its_cache_out_of_the_count_is_found_out_once(serve):
    def respond(request):
        return Says("OK", tokens=(1200 if request.text.startswith("Mark") else 5400, 1))

    model, server = serve("ollama:m", respond=respond)
    assert [(await model.chat(LONG)).text for _ in range(2)] == ["OK", "OK"]
    assert [request.body.get("max_tokens") for request in server.requests] == [None, 1, None]


async def test_text_that_packs_well_is_not_taken_for_a_cut(serve):
    model, _ = serve("ollama:m", Says("OK", tokens=(1024, 1)))
    assert (await model.chat([Message("user", "嗯" * 4000 + " " * 9000 + "." * 9000)])).text == "OK"
