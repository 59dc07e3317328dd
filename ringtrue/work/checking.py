"""Tries each role once, and says what is wrong and where its text goes."""

import asyncio
from collections.abc import Mapping

from pydantic import BaseModel

from calls import Language, RingtrueError
from grading import GradeOptions
from listening import is_downloaded
from providers import Message, ask, destination
from ringtrue.render.texts import ASSETS, text
from ringtrue.settings import BUILTIN, LOCAL, WORDS, Role
from ringtrue.work.grading import judge_call
from ringtrue.work.playing import Setup
from ringtrue.work.reading import Reader, or_raise
from ringtrue.work.roles import SCRIPTED, Roles, is_address, is_model
from simulator import VoiceAgent, play


class RoleCheck(BaseModel):
    role: str
    name: str
    ok: bool
    sends_to: str | None = None  # None when nothing leaves this machine
    detail: str = ""


class _Hello(BaseModel):
    ready: bool


def describe_role(roles: Roles, role: Role, name: str, language: Language) -> RoleCheck:
    """Where a role's text would go, and whether it lacks a key. Nothing is sent."""
    check = RoleCheck(role=role, name="" if is_address(name) else name, ok=True)
    try:
        if is_address(name):
            check.name = check.sends_to = roles.agent(name, prompt="").name  # with no credentials
        elif is_model(name):
            check.sends_to = destination(name, roles.settings.env)
            roles.model(name)
    except RingtrueError as error:
        check.ok, check.detail = False, error.message(language)
    return check


async def check_roles(
    roles: Roles, names: Mapping[Role, str], language: Language
) -> list[RoleCheck]:
    """A model that plays the customer and also listens is asked once."""
    shared = is_model(names.get("listener", "")) and names["listener"] == names.get("customer")
    asked = [role for role in names if not (shared and role == "listener")]
    found = await asyncio.gather(*(_check(roles, role, names[role], language) for role in asked))
    if shared:
        found.append(found[asked.index("customer")].model_copy(update={"role": "listener"}))
    return found


async def _check(roles: Roles, role: Role, name: str, language: Language) -> RoleCheck:
    check = describe_role(roles, role, name, language)
    try:
        if check.ok:
            check.detail = await _try(roles, role, name, language)
    except RingtrueError as error:
        check.ok, check.detail = False, error.message(language)
    return check


async def _try(roles: Roles, role: Role, name: str, language: Language) -> str:
    if role == "listener" and name in (WORDS, LOCAL):
        state = "words" if name == WORDS else "ready" if is_downloaded() else "later"
        return text(f"settings.listener_{state}", language)
    if role != "listener" and name in (SCRIPTED if role == "agent" else (BUILTIN,)):
        return ""
    if role == "agent" and is_address(name):
        await _greet(roles, name)
        return ""
    if role == "judge":
        return text("settings.answered", language, model=await _grade(roles, name, language))
    if role == "agent":
        roles.agent(name, prompt="")  # refuses what cannot be one
    elif role == "listener":
        roles.listener(name)
    else:
        roles.customer(name)
    greeting = [Message("user", 'Answer with the JSON {"ready": true}.')]
    answer = await ask(roles.model(name), greeting, _Hello)
    return text("settings.answered", language, model=answer.model)


async def _grade(roles: Roles, judge: str, language: Language) -> str | None:
    """A real grade, since a server may take a small request and refuse the judge's."""
    (call,) = Reader().read(ASSETS / "samples" / f"machine-{language}.txt")
    grade = await judge_call(or_raise(call), roles.judge(judge), GradeOptions(language=language))
    if grade.error:
        raise RingtrueError(grade.error)
    return grade.judge_model


async def _greet(roles: Roles, address: str) -> None:
    """Ask a bot for the first turn of a call. A voice bot need only pick up."""
    agent = roles.agent(address, prompt="")
    if isinstance(agent, VoiceAgent):
        await agent.ring()
        return
    catalogue = roles.settings.catalogue()
    scenario = next(iter(catalogue.scenarios.values()))
    state = catalogue.state(scenario.states[0])
    conversation = Setup(scenario, state, "zh").begin(agent.name, max_turns=1)
    if (call := await play(conversation, agent)).error:
        raise RingtrueError(call.error, zh=call.error_zh)
