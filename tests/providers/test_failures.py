import socket
import time
from email.utils import formatdate
from typing import get_args

import pytest

from providers import ErrorKind, Message, ModelError, open_model
from providers.advice import explain
from providers.catalogue import locate
from providers.failures import Failure
from providers.transport import tls_context
from tests.support.loopback import Fault, Says

pytestmark = pytest.mark.anyio

HELLO = [Message("user", "喂")]


def google(status, *details):
    return Fault(status, body={"error": {"code": status, "message": "No.", "details": details}})


def quota(quota_id):
    return {"violations": [{"quotaId": quota_id}]}


async def failure_of(model, **options):
    with pytest.raises(ModelError) as caught:
        await model.chat(HELLO, **options)
    return caught.value


@pytest.mark.parametrize(
    ("provider", "fault", "kind", "fatal"),
    [
        ("gemini", google(400, {"reason": "API_KEY_INVALID"}), "bad_key", True),
        ("gemini", Fault(402, code="RESOURCE_EXHAUSTED"), "quota", True),
        ("gemini", google(429, quota("RequestsPerDay"), {"retryDelay": "1s"}), "quota", True),
        ("gemini", Fault(400, code="FAILED_PRECONDITION"), "region", True),
        ("gemini", Fault(404), "not_found", True),
        ("gemini", Says("", finish="SAFETY"), "blocked", False),
        ("gemini", Says("text", finish="RECITATION"), "blocked", False),
        ("gemini", Fault(400, "The input token count exceeds the maximum"), "too_long", False),
        ("openai", Fault(401), "bad_key", True),
        ("openai", Fault(429, code="insufficient_quota"), "quota", True),
        ("openai", Fault(429, retry_after=3600), "quota", True),
        ("openai", Fault(503, retry_after=3600), "server", False),
        ("openai", Fault(403, code="unsupported_country_region_territory"), "region", True),
        ("openai", Says("text", finish="content_filter"), "blocked", False),
        ("openai", Fault(400, code="context_length_exceeded"), "too_long", False),
        ("openai", Fault(400), "bad_request", False),
        ("qwen", Fault(400, code="Arrearage"), "quota", True),
        ("qwen", Fault(400, code="data_inspection_failed"), "blocked", False),
        ("qwen", Fault(429, code="PrepaidBillOverdue"), "quota", True),
        ("qwen", Fault(429, "The postpaid bill is overdue."), "quota", True),
        ("qwen", Fault(429, code="PostpaidBillOverdue"), "quota", True),
        ("qwen", Fault(429, code="CommodityNotPurchased"), "quota", True),
        ("qwen", Fault(429, code="BudgetLimitExceeded"), "quota", True),
        ("deepseek", Fault(400, "The supported API model names are a, b"), "not_found", True),
        ("deepseek", Fault(402), "quota", True),
        ("local", Fault(404, body="<h1>Not Found</h1>"), "not_found", True),
    ],
)
async def test_what_cannot_succeed_is_tried_once(serve, on_text, provider, fault, kind, fatal):
    model, server = serve(f"{provider}:m", fault, "OK")
    error = await failure_of(model, on_text=on_text)
    assert (error.kind, error.fatal, error.usage.requests, server.count) == (kind, fatal, 1, 1)


@pytest.mark.parametrize(
    ("provider", "body", "kind"),
    [
        ("gemini", {"promptFeedback": {"blockReason": "OTHER"}}, "blocked"),
        ("openai", {"choices": [{"message": {"refusal": "I cannot."}}]}, "refused"),
        ("local", {"error": {"code": 402, "message": "No credit"}}, "quota"),
    ],
)
async def test_a_200_can_be_a_refusal(serve, provider, body, kind):
    model, server = serve(f"{provider}:m", Fault(200, body=body), "OK")
    assert ((await failure_of(model)).kind, server.count) == (kind, 1)


async def test_moderation_in_mid_stream_is_a_block(serve):
    model, server = serve("qwen:m", Says("Well", then={"code": "data_inspection_failed"}), "OK")
    error = await failure_of(model, on_text=lambda text: None)
    assert (error.kind, error.partial, server.count) == ("blocked", "", 1)


@pytest.mark.parametrize(
    "fault",
    [
        *(Fault(status) for status in (408, 429, 500, 503)),
        Fault(502, body="<html>Bad gateway</html>"),
        Fault(500, body={"error": "plain words"}),
        Fault(500, body=["odd", "shape"]),
        Fault(drop=True),
        Fault(200, body="<html>Sign in</html>"),
        Fault(200, body='{"choices": [', headers={"content-type": "application/json"}),
        Fault(200, body="data: {oops\n\n", headers={"content-type": "text/event-stream"}),
        Fault(200, body="not gzip", headers={"content-encoding": "gzip"}),
        Fault(200, body={}),
        Fault(200, body="[" * 5000, headers={"content-type": "application/json"}),
        Fault(200, body=[1]),
        Fault(200, body={"error": {"message": "Overloaded"}}),
        Fault(200, body={"choices": "x", "candidates": "x"}),
        Says("   "),
        Says("<think>never done"),
    ],
)
async def test_a_passing_fault_is_retried(serve, name, on_text, fault):
    model, server = serve(name, fault, "OK")
    reply = await model.chat(HELLO, on_text=on_text)
    assert (reply.text, reply.usage.requests, server.count) == ("OK", 2, 2)


@pytest.mark.parametrize(
    "broken", [Says("Hal", finish=None), Says("Hal", then={"code": 503, "message": "Busy"})]
)
async def test_a_stream_that_does_not_finish_is_not_a_reply(serve, name, broken):
    model, _ = serve(name, broken, "Whole")
    assert (await model.chat(HELLO, on_text=lambda text: None)).text == "Whole"


@pytest.mark.parametrize(
    ("provider", "fault"),
    [
        ("qwen", Fault(429, code="insufficient_quota")),
        ("gemini", google(429, quota("RequestsPerMinute"))),
        ("gemini", Says("{", finish="MALFORMED_RESPONSE")),
        ("deepseek", Says("Hal", finish="insufficient_system_resource")),
    ],
)
async def test_a_providers_own_passing_fault_is_retried(serve, provider, fault):
    model, _ = serve(f"{provider}:m", fault, "OK")
    assert (await model.chat(HELLO)).text == "OK"


@pytest.mark.parametrize(("status", "kind"), [(429, "rate_limit"), (500, "server")])
async def test_the_sdk_adds_no_retries_of_its_own(serve, name, status, kind):
    model, server = serve(name, Fault(status), attempts=4)
    error = await failure_of(model)
    assert (error.kind, error.fatal, error.usage.requests, server.count) == (kind, False, 4, 4)


@pytest.mark.parametrize(
    "fault",
    [
        Fault(429, retry_after=0.15),
        Fault(503, headers={"retry-after-ms": 150}),
        google(429, {"retryDelay": "0.15s"}),
    ],
)
async def test_it_waits_as_long_as_the_server_asks(serve, name, fault):
    model, server = serve(name, fault, "OK")
    await model.chat(HELLO)
    assert server.requests[1].at - server.requests[0].at >= 0.15


async def test_retry_after_may_be_a_date_or_nonsense(serve):
    tomorrow = formatdate(time.time() + 86_400, usegmt=True)
    odd = [Fault(429, retry_after=value) for value in ("soon", "-1", "nan", tomorrow)]
    model, server = serve("openai:m", *odd, "OK")
    assert ((await failure_of(model)).kind, server.count) == ("quota", 4)


async def test_each_wait_is_longer_than_the_last(serve):
    model, server = serve("local:m", Fault(500), Fault(500), Fault(500), "OK", backoff=0.03)
    await model.chat(HELLO)
    times = [request.at for request in server.requests]
    assert all(times[i + 1] - times[i] >= 0.03 * 2**i for i in range(3))


async def test_a_silent_server_times_out_after_three_tries(serve, name, on_text):
    model, _ = serve(name, Fault(hang=True), timeout=0.05)
    error = await failure_of(model, on_text=on_text)
    assert (error.kind, error.usage.requests) == ("timeout", 3)


async def test_a_server_that_is_not_running_is_named(name):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        env = dict.fromkeys(["GOOGLE_GEMINI_BASE_URL", "OPENAI_BASE_URL"], url)
        model = open_model(name, env | {"GEMINI_API_KEY": "k", "OPENAI_API_KEY": "k"}, backoff=0)
        error = await failure_of(model)
        await model.aclose()
    assert (error.kind, error.fatal) == ("unreachable", True)
    assert url in str(error) and "_BASE_URL" in error.zh


async def test_a_missing_certificate_file_is_an_error_with_advice(serve, name, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", "gone.pem")
    tls_context.cache_clear()
    model, _ = serve(name, "OK")
    error = await failure_of(model)
    assert error.fatal and "SSL_CERT_" in str(error)


async def test_an_error_names_the_variable_in_use_and_quotes_the_server_safely(serve):
    env = {"DASHSCOPE_API_KEY": "", "QWEN_API_KEY": "sk-another-key"}
    model, _ = serve("qwen:m", Fault(401, "Wrong\x1b[2J\nregion" + " so" * 5000), env=env)
    error = await failure_of(model)
    for message in (str(error), error.zh):
        assert "QWEN_API_KEY" in message and "HTTP 401: Wrong [2J region" in message
        assert message.isprintable() and len(message) < 500


@pytest.mark.parametrize("kind", get_args(ErrorKind))
def test_every_kind_has_advice_in_both_languages(kind):
    error = explain(Failure(kind), locate("local:m", {}), usage=None, partial="")
    assert "local:m" in str(error) and str(error).isascii()
    assert "local:m" in error.zh and "请" in error.zh
