"""A visitor's models: their own keys where they gave some, and the owner's within its caps."""

from collections.abc import Callable, Mapping, Sequence

from pydantic import BaseModel

from calls import InputError
from providers import PROVIDERS, ChatModel, Limits, Message, ModelError, Reply, destination
from ringtrue.settings import ROLES, Role, Settings
from ringtrue.web.site import ATTEMPTS
from ringtrue.web.visit import Visit
from ringtrue.work.roles import Roles, is_address
from simulator import Agent

_OPENAI_ACCOUNT = ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID")


def settings_of(visit: Visit) -> Settings:
    choices = visit.choices
    env = dict(visit.site.settings.env)
    for name in {*choices.keys, *choices.base_urls}:
        provider = PROVIDERS[name]
        # The owner's key is dropped, so that it cannot follow a visitor's address.
        for variable in (*provider.key_variables, *(_OPENAI_ACCOUNT if name == "openai" else ())):
            env.pop(variable, None)
        if name in choices.keys:
            env[provider.key_variables[0]] = choices.keys[name]
        if name in choices.base_urls:
            env[provider.url_variable] = choices.base_urls[name]
    env |= {f"RINGTRUE_{role.upper()}": name for role, name in choices.models.items()}
    return Settings(env)


def chosen(visit: Visit, role: Role) -> str:
    return settings_of(visit).default(role)


class VisitorRoles(Roles):
    def __init__(self, visit: Visit, limits: Mapping[str, Limits] | None = None) -> None:
        super().__init__(settings_of(visit), limits, ATTEMPTS)
        self._visit = visit

    def model(self, name: str) -> ChatModel:
        site, choices = self._visit.site, self._visit.choices
        provider = name.partition(":")[0]
        if provider in choices.keys and not PROVIDERS[provider].needs_key:
            # Any key opens a server that asks for none, and that server is the owner's.
            self._visit.check_private()
        if provider in choices.keys or provider in choices.base_urls:
            model = super().model(name)
            # The owner's own gateway may take any key at all, and bill the owner.
            owners = destination(name, self.settings.env) != PROVIDERS[provider].default_url
            return _Metered(model, self._visit) if site.public and owners else model
        if not site.public:
            return super().model(name) if self._limits else site.roles.model(name)
        if name not in map(site.settings.default, ROLES):
            raise self._visit.refuse("page.needs_own_key", name=name[:80])
        return _Metered(site.roles.model(name), self._visit)

    def agent(
        self, name: str, *, prompt: str, headers: Mapping[str, str] = {}, timeout: float = 30
    ) -> Agent:
        if is_address(name) and name != self._visit.site.settings.default("agent"):
            self._visit.check_private()
        self._visit.check_length(prompt, self._visit.site.caps.text_characters)
        return super().agent(name, prompt=prompt, headers=headers, timeout=timeout)


class _Metered:
    """One of the owner's models, which charges the visitor before each request."""

    def __init__(self, model: ChatModel, visit: Visit) -> None:
        self.name = model.name
        self._model = model
        self._visit = visit

    async def chat(
        self,
        messages: Sequence[Message],
        *,
        schema: type[BaseModel] | None = None,
        max_tokens: int | None = None,
        on_text: Callable[[str], None] | None = None,
    ) -> Reply:
        try:
            self._visit.spend_request()
        except InputError as error:
            raise ModelError(str(error), zh=error.zh, kind="quota") from None
        return await self._model.chat(
            messages, schema=schema, max_tokens=max_tokens, on_text=on_text
        )

    async def aclose(self) -> None:
        """Whoever opened the model closes it."""
