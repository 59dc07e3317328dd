"""Changes to a visitor's models. Each is checked whole, so a refused one changes nothing."""

import re
from collections.abc import Collection

from calls import InputError, without_secrets
from providers import PROVIDERS, configured, destination, split_name
from ringtrue.settings import BUILTIN, DEMO_AGENT, LOCAL, MODEL_ROLES, WORDS, Role
from ringtrue.web.choices import BOT, Choices, Connection, Secret, has_gap
from ringtrue.web.roles import check_listener, key_is_gone, provider_name, provider_of
from ringtrue.web.visit import Visit
from ringtrue.work.roles import SCRIPTED, Roles, is_address, lacks_scheme

SETTING_CHARACTERS = 500


def model_for(provider: str, role: Role, model: str = "") -> str | None:
    """As `provider:model`. With no model, the provider's usual one for that role, if it has any."""
    known = PROVIDERS[provider]
    model = model or (known.judge_model if role == "judge" else known.speaking_model) or ""
    return f"{provider}:{model}" if model else None


def roles_taken(choices: Choices, provider: str) -> list[Role]:
    """By the model that the provider was set up with. If none was named, by any of its models."""
    model = choices.connections.get(provider, Connection()).model
    names = {role: choices.models.get(role, "") for role in MODEL_ROLES}
    return [
        role
        for role, name in names.items()
        if provider_of(name) == provider and model in ("", name.partition(":")[2])
    ]


def connect(visit: Visit, provider: str, typed: Secret, model: str, roles: Collection[Role]) -> str:
    """Set up a provider and give it `roles`. Returns the name of the model."""
    visit.check_length(max(typed.key, typed.address, model, key=len), SETTING_CHARACTERS)
    if typed.address or not PROVIDERS[provider].needs_key:
        visit.check_private()
    if has_gap(typed.address):
        raise visit.refuse("watch.hint_shortened")
    model = model.removeprefix(f"{provider}:")
    if (name := model_for(provider, "judge", model)) is None:
        raise visit.refuse("settings.name_model")
    secret = _completed(visit, provider, typed)
    _check(visit, name, secret)
    choices = visit.choices
    same_model = model == choices.connections.get(provider, Connection()).model
    before = roles_taken(choices, provider)
    for role in MODEL_ROLES:
        if role in roles and not (same_model and role in before):
            choices.models[role] = model_for(provider, role, model) or name
        elif role in before and role not in roles:
            choices.models[role] = _built_in(role)
    if "agent" in roles:
        choices.connections.pop(BOT, None)
    choices.connections[provider] = Connection.of(secret, model)
    visit.secrets[provider] = secret
    visit.choose(choices)
    return name


def disconnect(visit: Visit, provider: str) -> None:
    """Its roles become built-in, since the server's default may be somewhere else entirely."""
    choices = visit.choices
    choices.connections.pop(provider, None)
    visit.secrets.pop(provider, None)
    for role, name in choices.models.items():
        if provider_of(name) == provider:
            choices.models[role] = _built_in(role)
    visit.choose(choices)


def assign(visit: Visit, role: Role, name: str | None) -> None:
    """None is the server's default. A model that has no key yet is kept, and asks for one."""
    choices = visit.choices
    if role == "agent":
        choices.connections.pop(BOT, None)
    choices.models.pop(role, None)
    if name is None:
        choices.reset.add(role)
    if name and role == "agent" and (is_address(name) or lacks_scheme(name)):
        visit.check_private()
        Roles(visit.site.settings).agent(name, prompt="")
        visit.secrets[BOT] = secret = Secret(address=name)
        choices.connections[BOT] = Connection.of(secret)
        choices.models[role] = without_secrets(name)
    elif name and name in keyless(role):
        check_listener(visit, name)
        choices.models[role] = name
    elif name:
        choices.models[role] = ":".join(split_name(name))
    visit.choose(choices)


def keyless(role: Role) -> tuple[str, ...]:
    """Who can take a role with no model."""
    return {"agent": SCRIPTED, "listener": (LOCAL, WORDS)}.get(role, (BUILTIN,))


def _built_in(role: Role) -> str:
    return {"agent": DEMO_AGENT, "listener": WORDS}.get(role, BUILTIN)


def _completed(visit: Visit, provider: str, typed: Secret) -> Secret:
    """The form never shows a secret, so one that is left as it was stays as it was."""
    stored = visit.choices.connections.get(provider, Connection())
    held, address = visit.choices.secret(provider, visit.secrets), typed.address
    unchanged = address == stored.address
    # The key of an in-house address must not go to the provider when the address is emptied.
    keeps_key = stored.has_key and not typed.key and (unchanged or bool(address))
    if not keeps_key and not (stored.shortened and unchanged):
        return typed
    if held is None and (unchanged or PROVIDERS[provider].needs_key):
        if typed.key:
            raise visit.refuse("settings.address_gone", provider=provider_name(provider))
        raise key_is_gone(visit, provider)
    held = held or Secret()
    return Secret(typed.key or held.key, held.address if unchanged else address)


def _check(visit: Visit, name: str, secret: Secret) -> None:
    """The providers' own messages name variables, which the page does not have."""
    try:
        provider = split_name(name)[0]
    except InputError:
        raise visit.refuse("settings.bad_model") from None
    known = PROVIDERS[provider]
    try:
        destination(name, {known.url_variable: secret.address})
    except InputError:
        raise visit.refuse("settings.bad_url", example=known.default_url) from None
    if not re.fullmatch(r"[!-~]*", secret.key):
        raise visit.refuse("settings.bad_key")
    if known.needs_key and not secret.key:
        if secret.address:
            raise visit.refuse("settings.needs_key_there")
        if provider not in configured(visit.site.settings.env):
            raise visit.refuse("settings.needs_key", provider=provider_name(provider))
