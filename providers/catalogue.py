"""The providers, and where a model's name leads."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import urlsplit

from calls import InputError, Words, without_secrets


@dataclass(frozen=True)
class Provider:
    key_variables: tuple[str, ...]
    url_variable: str
    default_url: str
    judge_model: str | None = None  # None where only the user knows what is served
    speaking_model: str | None = None
    needs_key: bool = True
    url_alias: str | None = None


PROVIDERS = {
    "gemini": Provider(
        ("GEMINI_API_KEY", "GOOGLE_API_KEY"),
        "GOOGLE_GEMINI_BASE_URL",
        "https://generativelanguage.googleapis.com",
        judge_model="gemini-3.8-flash",
        speaking_model="gemini-3.5-flash-lite",
    ),
    "qwen": Provider(
        ("DASHSCOPE_API_KEY", "QWEN_API_KEY"),
        "DASHSCOPE_BASE_URL",
        "https://dashscope.aliyuncs.com/compatible-mode/v1",
        judge_model="qwen3.7-plus",
        speaking_model="qwen3.7-plus",
        url_alias="QWEN_BASE_URL",
    ),
    "deepseek": Provider(
        ("DEEPSEEK_API_KEY",),
        "DEEPSEEK_BASE_URL",
        "https://api.deepseek.com",
        judge_model="deepseek-v4-pro",
        speaking_model="deepseek-flash",
    ),
    "openai": Provider(
        ("OPENAI_API_KEY",),
        "OPENAI_BASE_URL",
        "https://api.openai.com/v1",
        judge_model="gpt-6-luna",
        speaking_model="gpt-6-luna",
    ),
    "hf": Provider(("HF_TOKEN",), "HF_BASE_URL", "https://router.huggingface.co/v1"),
    "ollama": Provider(
        ("OLLAMA_API_KEY",), "OLLAMA_BASE_URL", "http://localhost:11434/v1", needs_key=False
    ),
    "local": Provider(
        ("LOCAL_API_KEY",), "LOCAL_BASE_URL", "http://localhost:8080/v1", needs_key=False
    ),
}

# A Gemini id becomes part of the request's path.
_GEMINI_ID = re.compile(r"(?!.*\.\.)(?:(?:models|tunedModels)/)?[\w.-]+", re.ASCII)


@dataclass(frozen=True)
class Endpoint:
    """One model at one address, with the credentials that belong to that address."""

    provider: str
    model: str
    key_variable: str
    url: str = field(repr=False)
    key: str = field(repr=False)
    headers: Mapping[str, str] = field(repr=False)
    advice: Mapping[str, Words] = field(default_factory=dict, repr=False)

    @property
    def name(self) -> str:
        return f"{self.provider}:{self.model}"


def configured(env: Mapping[str, str]) -> list[str]:
    """The providers that have a key."""
    return [name for name, each in PROVIDERS.items() if _first_set(each.key_variables, env)]


def destination(name: str, env: Mapping[str, str]) -> str:
    """The address that a model's text goes to, without credentials."""
    return without_secrets(urlsplit(_base_url(split_name(name)[0], env)).geturl())


def locate(name: str, env: Mapping[str, str]) -> Endpoint:
    provider_id, model = split_name(name)
    provider = PROVIDERS[provider_id]
    variable = _first_set(provider.key_variables, env) or provider.key_variables[0]
    key = _header_value(variable, env)
    if provider.needs_key and not key:
        raise InputError(
            f"{provider_id}:{model} needs a key. Set {variable} in .env or the environment.",
            zh=f"{provider_id}:{model} 需要密钥。请在 .env 或环境变量中设置 {variable}。",
        )
    headers = _openai_account(env) if provider_id == "openai" else {}
    return Endpoint(provider_id, model, variable, _base_url(provider_id, env), key, headers)


def split_name(name: str) -> tuple[str, str]:
    """`provider:model` as its two parts. The model may hold colons of its own."""
    provider, _, model = (part.strip() for part in name.partition(":"))
    provider = provider.lower()
    if provider not in PROVIDERS:
        known = ", ".join(PROVIDERS)
        raise InputError(
            f"{name[:80]!r} names no provider. Write provider:model, with one of {known}.",
            zh=f"{name[:80]!r} 没有指明服务商。请写成“服务商:模型”，服务商可选 {known}。",
        )
    usable = _GEMINI_ID.fullmatch(model) if provider == "gemini" else model.isprintable()
    if not model or not usable:
        example = f"{provider}:{PROVIDERS[provider].judge_model or 'MODEL'}"
        raise InputError(
            f"{name[:80]!r} has no usable model id. Write it like {example}.",
            zh=f"{name[:80]!r} 缺少可用的模型名。请写成 {example} 的形式。",
        )
    return provider, model


def _first_set(variables: Iterable[str | None], env: Mapping[str, str]) -> str | None:
    return next((name for name in variables if name and env.get(name, "").strip()), None)


def _openai_account(env: Mapping[str, str]) -> dict[str, str]:
    variables = {"OpenAI-Organization": "OPENAI_ORG_ID", "OpenAI-Project": "OPENAI_PROJECT_ID"}
    return {name: value for name in variables if (value := _header_value(variables[name], env))}


def _header_value(variable: str, env: Mapping[str, str]) -> str:
    # The HTTP library would refuse such a value too, but its error quotes it.
    value = env.get(variable, "").strip()
    if not re.fullmatch(r"[!-~]*", value):
        raise InputError(
            f"{variable} holds a space or a character that no key has. Copy it again.",
            zh=f"{variable} 含有空格或密钥中不会出现的字符。请重新复制。",
        )
    return value


def _base_url(provider_id: str, env: Mapping[str, str]) -> str:
    provider = PROVIDERS[provider_id]
    variable = _first_set([provider.url_variable, provider.url_alias], env)
    url = env[variable].strip().rstrip("/") if variable else provider.default_url
    if not _is_address(url):
        raise InputError(
            f"{variable} is not an address. Write it like {provider.default_url}",
            zh=f"{variable} 不是有效的地址。请写成 {provider.default_url} 的形式。",
        )
    if provider_id == "ollama" and not urlsplit(url).path:
        return f"{url}/v1"  # other programs read the same variable without it
    # People paste the address from a curl example, and the SDK adds this part itself.
    added = "/v1beta" if provider_id == "gemini" else "/chat/completions"
    return url.removesuffix(added)


def _is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.port != 0
        host = (parts.hostname or "").encode("idna").decode()
        if ":" in host or host.replace(".", "").isdigit():
            ip_address(host)
    except ValueError:
        return False
    return usable and bool(re.fullmatch(r"[\w.:-]+", host)) and url.isprintable() and " " not in url
