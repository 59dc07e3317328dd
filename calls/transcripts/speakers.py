"""From a file's speaker labels to agent and customer."""

import re

from calls.call import Speaker
from calls.errors import InputError
from calls.roles import guess_agent, other_agents, several_agents
from calls.transcripts.draft import Line
from calls.transcripts.vocabulary import Role, plain, role_of
from calls.words import Notice, listed

Speech = dict[str, list[str]]

_MOST_SPEAKERS = 50
_BYSTANDERS = ("third_party", "recording", "system")


def assign_sides(lines: list[Line], agent: str | None) -> tuple[dict[str, Speaker], list[Notice]]:
    """The side of each label, by its `plain` form. A label that is on neither side is absent."""
    speech: Speech = {}
    shown: dict[str, str] = {}
    for line in lines:
        label = plain(line.speaker or "")
        shown.setdefault(label, line.speaker or "")
        speech.setdefault(label, []).append(line.text)
    if len(speech) > _MOST_SPEAKERS:
        raise InputError(
            f"There are {len(speech)} different speakers ({listed(shown.values())}), so this does "
            "not look like one call.",
            zh=f"出现了 {len(speech)} 个不同的说话人（{listed(shown.values())}），不像是一通电话。",
        )
    roles = _roles(speech, lines)
    agents, notices = _agents(speech, roles, shown, agent)
    others = [label for label in speech if label not in agents and roles[label] != "unspoken"]
    parties = [label for label in others if roles[label] not in _BYSTANDERS]
    customers = [label for label in parties if roles[label] == "customer"] or parties
    second = _second_agents(lines, roles, agents, parties)
    customers = [label for label in customers if label not in second]
    if second and not agent:
        agents += second
        notices.append(several_agents(shown[label] for label in speech if label in agents))
    if left_out := [label for label in others if label not in customers + agents]:
        notices.append(_left_out([shown[label] for label in left_out]))
    if len(customers) > 1 and roles[customers[0]] != "customer":
        notices.append(_several_customers(listed(shown[label] for label in customers)))
    sides: dict[str, Speaker] = dict.fromkeys(customers, "customer")
    return sides | dict.fromkeys(agents, "agent"), notices


def _second_agents(
    lines: list[Line], roles: dict[str, Role | None], agents: list[str], parties: list[str]
) -> list[str]:
    said = [(plain(line.speaker or ""), line.text) for line in lines]
    said = [(label, text) for label, text in said if label in agents or label in parties]
    customers = [label for label in parties if roles[label] == "customer"]
    found = other_agents(said, agents, customers) if agents else []
    if customers and any(roles[label] == "agent" for label in agents):
        # The file names both sides, and one remark does not make a third name an agent.
        return [label for label in found if sum(label == x for x, _ in said) > 1]
    return found


def _roles(speech: Speech, lines: list[Line]) -> dict[str, Role | None]:
    roles = {label: role_of(label) for label in speech}
    first = next(iter(speech))
    if roles[first] == "system" and len({x.speaker for x in lines[: len(speech[first])]}) == 1:
        roles[first] = "unspoken"  # It only opens the log, so it is a prompt.
    bystanders = [label for label in speech if roles[label] in ("third_party", "recording")]
    if "agent" not in roles.values():
        bystanders += [label for label in speech if roles[label] == "system"]
    parties = sum(role not in (*_BYSTANDERS, "unspoken") for role in roles.values())
    # With nobody else on the other end, a "Manager" or a "System" is no bystander.
    return roles | dict.fromkeys(bystanders[: max(0, 2 - parties)])


def _agents(
    speech: Speech, roles: dict[str, Role | None], shown: dict[str, str], wanted: str | None
) -> tuple[list[str], list[Notice]]:
    if wanted and (chosen := _matching(wanted, list(speech))):
        return chosen, []
    stated = [label for label in speech if roles[label] == "agent"]
    customers = [label for label in speech if roles[label] == "customer"]
    unknown = [label for label in speech if roles[label] in (None, "either")]
    one_sided = not unknown and not (stated and customers) and len(stated + customers) > 1
    if not one_sided and (stated or not unknown):
        return stated, [unused_label(wanted)] if wanted else []
    if wanted:
        names = listed(shown.values())
        raise InputError(
            f"No speaker is called {wanted!r}. Give --agent-label one of: {names}.",
            zh=f"没有叫“{wanted}”的说话人。--agent-label 可选：{names}。",
        )
    guess = guess_agent({label: speech[label] for label in unknown or stated or customers})
    return [guess], [_guessed(shown[guess], alone=len(speech) == 1)]


def _matching(wanted: str, labels: list[str]) -> list[str]:
    """The labels that the user means: the same one, or else those with that number or name."""
    wanted = plain(wanted).strip(":[]【】")
    same = [label for label in labels if label.replace(" ", "") == wanted.replace(" ", "")]
    if wanted.isdecimal():
        part = rf"(?<!\d)0*{wanted.lstrip('0') or '0'}(?!\d)"
    else:
        part = rf"(?<![a-z]){re.escape(wanted)}(?![a-z\d])"
    partly = [label for label in labels if re.search(part, label)]
    return same or (partly if len(partly) < len(labels) else [])


def unused_label(wanted: str) -> Notice:
    return Notice(
        code="agent_label_unused",
        en=f"No speaker is called {wanted!r}, so the file's own roles were used.",
        zh=f"没有叫“{wanted}”的说话人，已按文件自带的角色处理。",
    )


def _guessed(label: str, *, alone: bool) -> Notice:
    if alone:
        return Notice(
            code="agent_guessed",
            en=f"There is only one speaker, {label!r}, so the guess is that this is the agent.",
            zh=f"只有一个说话人“{label}”，推测其为坐席。",
        )
    return Notice(
        code="agent_guessed",
        en=f"The file does not say who the agent is. The guess is speaker {label!r}; "
        "if that is wrong, swap the speakers.",
        zh=f"文件没有标明谁是坐席，推测是“{label}”。如果不对，请交换说话人。",
    )


def _left_out(labels: list[str]) -> Notice:
    return Notice(
        code="speakers_left_out",
        en=f"Left out, as neither the agent nor the customer: {listed(labels)}.",
        zh=f"以下说话人既不是坐席也不是客户，已略去：{listed(labels)}。",
    )


def _several_customers(labels: str) -> Notice:
    return Notice(
        code="speakers_joined",
        en=f"There are more than two speakers. These all count as the customer: {labels}.",
        zh=f"说话人多于两个，以下都按客户处理：{labels}。",
    )
