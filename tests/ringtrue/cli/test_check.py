from pathlib import Path

import pytest

from tests.support.loopback import Fault, Says


def roles(result):
    return {line["role"]: line for line in result.records}


def test_with_no_key_nothing_leaves_the_machine(ringtrue):
    result = ringtrue("check")
    assert result.status == 0
    assert result.out.count("Call text stays on this machine") == 4


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_with_both_keys_in_dotenv_gemini_judges_and_qwen_speaks(ringtrue, model, encoding):
    keys = 'GEMINI_API_KEY=sk-gem-1234\r\nexport QWEN_API_KEY="sk-qwen-5678"\r\nOPENAI_API_KEY=\r\n'
    Path(".env").write_bytes(keys.encode(encoding))
    result = ringtrue("check", "--json")
    found = roles(result)
    assert result.status == 0
    providers = [found[role]["name"].partition(":")[0] for role in ("judge", "customer", "agent")]
    assert providers == ["gemini", "qwen", "qwen"]
    assert found["agent"]["sends_to"] == model.url
    assert model.count == 3
    assert "sk-" not in result.out + result.err


def test_one_key_takes_every_role_and_the_grade_says_so(ringtrue, model, monkeypatch):
    monkeypatch.setenv("DEEPSEEK_API_KEY", "sk-deep-1234")
    (call,) = ringtrue("simulate", "--scenario", "finance-card-bill", "--json").records
    for name in (call["agent"], call["customer"], call["grade"]["judge"]):
        assert name.startswith("deepseek:")
    assert "own_maker" in [notice["code"] for notice in call["grade"]["notices"]]


def test_a_bad_key_fails_with_its_variable(ringtrue, model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-open-1234")
    monkeypatch.setenv("RINGTRUE_CUSTOMER", "builtin")
    model.respond = lambda request: Fault(401)
    result = ringtrue("check", "--json")
    found = roles(result)
    assert (result.status, found["judge"]["ok"], found["customer"]["ok"]) == (1, False, True)
    assert "OPENAI_API_KEY" in found["judge"]["detail"]


def test_an_agents_address_is_tried_and_shown_without_its_password(ringtrue, model):
    model.respond = lambda request: Fault(404)
    address = model.url.replace("//", "//user:hunter2@")
    result = ringtrue("check", "--json", "--agent", address)
    assert not roles(result)["agent"]["ok"]
    assert model.requests[0].body["scenario"]
    assert "hunter2" not in result.out


def test_a_name_that_fits_no_role_is_told_what_would(ringtrue):
    found = roles(ringtrue("check", "--agent", "builtin", "--judge", "built-in", "--json"))
    assert "scripted-baseline" in found["agent"]["detail"]
    assert "neither builtin nor a model" in found["judge"]["detail"]


@pytest.mark.parametrize("seconds", ["soon", "0", "nan"])
def test_a_bad_timeout_names_its_variable(ringtrue, model, monkeypatch, seconds):
    monkeypatch.setenv("RINGTRUE_MODEL_TIMEOUT", seconds)
    assert "RINGTRUE_MODEL_TIMEOUT" in ringtrue("check", "--judge", "local:m").out


def test_a_judge_that_takes_only_small_requests_fails_the_check(ringtrue, model):
    answer = model.respond
    model.respond = lambda request: Fault(400) if "marks" in request.text else answer(request)
    found = roles(ringtrue("check", "--json", "--judge", "local:m", "--customer", "local:m"))
    assert (found["judge"]["ok"], found["customer"]["ok"]) == (False, True)


def test_an_ollama_whose_context_cannot_hold_the_rubric_fails_the_check(ringtrue, model):
    model.respond = lambda request: Says("{}", tokens=(1026, 2))
    assert "OLLAMA_CONTEXT_LENGTH" in ringtrue("check", "--judge", "ollama:m").out


def test_a_gpu_that_cannot_be_used_is_explained(ringtrue, monkeypatch):
    def refuse(device):
        raise RuntimeError("CUDA driver version is insufficient")

    monkeypatch.setattr("ctranslate2.get_cuda_device_count", lambda: 1)
    monkeypatch.setattr("ctranslate2.get_supported_compute_types", refuse)
    whisper = roles(ringtrue("check", "--json", "--whisper", "owner/tuned"))["whisper"]
    assert whisper["ok"]
    assert "runs on the CPU" in whisper["detail"] and "driver version" in whisper["detail"]


@pytest.mark.parametrize("name", ["smal", "."])
def test_what_is_no_whisper_fails_the_check(ringtrue, name):
    assert not roles(ringtrue("check", "--json", "--whisper", name))["whisper"]["ok"]
