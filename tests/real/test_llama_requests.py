from typing import Literal

import pytest
from pydantic import BaseModel, Field

from providers import Message, ModelError, ask, open_model
from tests.support.llama import CONTEXT, llama_server  # noqa: F401

pytestmark = pytest.mark.anyio

QUESTION = [Message("user", "What is the capital of France? Answer in one short sentence.")]


class Verdict(BaseModel):
    critique: str = Field("", max_length=40)
    score: Literal[0, 1, 2]


@pytest.fixture
async def model(llama_server):  # noqa: F811
    model = open_model("local:smol", {"LOCAL_BASE_URL": llama_server}, timeout=300)
    yield model
    await model.aclose()


async def test_it_chats_and_streams_with_usage(model):
    shown = []
    plain = await model.chat(QUESTION, max_tokens=200)
    streamed = await model.chat(QUESTION, max_tokens=200, on_text=shown.append)

    assert "Paris" in plain.text
    assert len(shown) > 1 and shown[-1] == streamed.text
    assert streamed.usage.input_tokens == plain.usage.input_tokens > 0
    assert streamed.usage.output_tokens > 0


async def test_a_defaulted_critique_is_still_written_before_the_score(model):
    shown = []
    answer = await ask(model, QUESTION, Verdict, max_tokens=200, on_text=shown.append)

    assert answer.value == Verdict.model_validate_json(shown[-1])
    assert shown[-1].index('"critique"') < shown[-1].index('"score"')


async def test_the_length_cap_is_reported_with_the_text_so_far(model):
    with pytest.raises(ModelError) as caught:
        await model.chat(QUESTION, max_tokens=2)
    assert (caught.value.kind, caught.value.usage.output_tokens) == ("cut_off", 2)
    assert caught.value.partial


async def test_overflowing_the_context_is_named_and_not_retried(model):
    with pytest.raises(ModelError) as caught:
        await model.chat([Message("user", "word " * (CONTEXT + 100))], max_tokens=2)
    assert (caught.value.kind, caught.value.usage.requests) == ("too_long", 1)
