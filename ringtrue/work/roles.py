"""From a name that a user typed to the judge, the customer's model, the listener or the agent."""

import os
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Self

from calls import Call, Words
from calls.decoding import read_text_file
from grading import MECHANISMS, BuiltinJudge, Check, Judge, ModelJudge
from grading.checks import Checker
from listening import Listener, ModelListener, WordsListener
from providers import PROVIDERS, ChatModel, Limits, open_model
from ringtrue.render.texts import input_error
from ringtrue.settings import BUILTIN, LOCAL, WORDS, Settings
from ringtrue.work.listeners import Local, StandIn, wait_for
from ringtrue.work.phone import PhoneChoices, Phones
from simulator import (
    STYLES,
    TEXT_SCHEMES,
    VOICE_SCHEMES,
    Agent,
    HttpAgent,
    ModelAgent,
    Phone,
    ScriptedAgent,
    VoiceAgent,
)

SCRIPTED = ("scripted-baseline", "scripted-humanlike")
# A host with a port, or with a name or number that no model has, such as gpt-4.1 or ollama:7b.
_BARE_ADDRESS = re.compile(
    r"(?:[^/@]+@)?(?:(?:[\w.-]+|\[[\w:]+\]):\d+|localhost|\d+(?:\.\d+){3}|[\w.-]+\.[a-z]{2,})(?:[/?]|$)",
    re.IGNORECASE,
)


def is_address(name: str) -> bool:
    scheme, found, _ = name.lower().partition("://")
    return bool(found) and scheme in (*TEXT_SCHEMES, *VOICE_SCHEMES)


def is_voice_bot(name: str) -> bool:
    return is_address(name) and name.lower().partition("://")[0] in VOICE_SCHEMES


def lacks_scheme(name: str) -> bool:
    """Whether it would be an address with http:// in front."""
    return bool(_BARE_ADDRESS.match(name[:2000]))


def is_model(name: str) -> bool:
    return ":" in name and not is_address(name) and not lacks_scheme(name)


def read_prompt(path: str) -> str:
    if not os.access(path, os.F_OK):  # Path.exists raises for a name as long as a prompt
        raise input_error("error.no_prompt", name=path[:60], styles=", ".join(STYLES))
    return read_text_file(Path(path))


class Roles:
    """Fills the roles, and closes the models that it opened. A name of None takes the default."""

    def __init__(
        self,
        settings: Settings,
        limits: Mapping[str, Limits] | None = None,
        attempts: int = 6,
        advice: Mapping[str, Words] = {},
        phone: PhoneChoices | None = None,
    ) -> None:
        self.settings = settings
        self.phones = Phones(settings, phone or PhoneChoices())
        self._attempts = attempts
        self._advice = advice
        self._limits = limits or {}
        self._models: dict[str, ChatModel] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        for model in self._models.values():
            await model.aclose()
        await self.phones.aclose()

    def model(self, name: str) -> ChatModel:
        if name not in self._models:
            limits = self._limits.get(name.partition(":")[0])
            self._models[name] = open_model(
                name,
                self.settings.env,
                limits=limits,
                attempts=self._attempts,
                timeout=self.settings.model_timeout,
                advice=self._advice,
            )
        return self._models[name]

    def judge(
        self,
        name: str | None = None,
        *,
        debias: Collection[str] = MECHANISMS,
        anchors: Sequence[Call] = (),
    ) -> Judge:
        name = name or self.settings.default("judge")
        if name != BUILTIN:
            return ModelJudge(self._not_builtin(name), debias=debias, anchors=anchors)
        if anchors or set(debias) != set(MECHANISMS):
            raise input_error("error.builtin_options")
        return BuiltinJudge()

    def customer(self, name: str | None = None) -> ChatModel | None:
        """The model that words the customer's moves, or None for the built-in customer."""
        name = name or self.settings.default("customer")
        return None if name == BUILTIN else self._not_builtin(name)

    def writer(self, name: str | None = None) -> ChatModel | None:
        """The model that drafts scenarios, by default the judge's, or None to draft without one."""
        name = name or self.settings.default("judge")
        return None if name == BUILTIN else self._not_builtin(name)

    def listener(self, name: str | None = None, customer: str | None = None) -> Listener:
        """Nothing is downloaded yet. The default depends on who plays the `customer`."""
        name = name or self.settings.listener(customer)
        if name in (WORDS, LOCAL):
            return Local() if name == LOCAL else WordsListener()
        if not is_model(name):
            raise input_error("error.no_listener", name=name[:80], providers=", ".join(PROVIDERS))
        return ModelListener(self.model(name))

    def checker(
        self,
        checks: Sequence[Check],
        judge: str | None = None,
        listener: str | None = None,
        ready: Callable[[Listener], Listener] = wait_for,
    ) -> Checker | None:
        """By default a model judge listens too, so that the call goes nowhere new.

        `ready` may block while the local listener downloads and loads.
        """
        if not checks:
            return None
        judge = judge or self.settings.default("judge")
        model = None if judge == BUILTIN else self._not_builtin(judge)
        listens = any(check.kind != "question" for check in checks)
        hears = ready(self.listener(listener, judge)) if listens else WordsListener()
        return Checker(checks, hears, model, stood_in=isinstance(hears, StandIn))

    def _not_builtin(self, name: str) -> ChatModel:
        if ":" not in name:
            raise input_error("error.no_model", name=name, providers=", ".join(PROVIDERS))
        return self.model(name)

    def phone(self) -> Phone:
        return self.phones.phone()

    def agent(
        self, name: str, *, prompt: str, headers: Mapping[str, str] = {}, timeout: float = 30
    ) -> Agent | VoiceAgent:
        """`prompt` is a model's prompt, as text. `headers` and `timeout` are for an address."""
        if name in SCRIPTED:
            return ScriptedAgent("baseline" if name == SCRIPTED[0] else "humanlike")
        if is_voice_bot(name):
            return VoiceAgent(name, self.phone(), headers=headers, timeout=timeout)
        if is_address(name):
            return HttpAgent(name, headers=headers, timeout=timeout)
        if "://" in name or lacks_scheme(name):  # not echoed, since it may hold a password
            raise input_error("error.no_scheme")
        if is_model(name):
            return ModelAgent(self.model(name), prompt)
        raise input_error("error.no_agent", name=name, scripted=" / ".join(SCRIPTED))
