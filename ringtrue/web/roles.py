"""A visitor's models: their own keys where they gave some, and the owner's within its caps."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pydantic import BaseModel

from calls import InputError, Language, Words, audio
from calls.audio.record import RATE
from listening import Listener
from providers import (
    PROVIDERS,
    ChatModel,
    Limits,
    Message,
    ModelError,
    Reply,
    Voice,
    configured,
    destination,
    split_name,
)
from providers.speech import Samples
from ringtrue.render.texts import all_texts
from ringtrue.runs.review.rules import KeptRules
from ringtrue.runs.review.standard import Standard
from ringtrue.settings import LOCAL, ROLES, WORDS, Role, Settings, listener_with
from ringtrue.web.choices import BOT, Secret
from ringtrue.web.site import ADVICE, ATTEMPTS
from ringtrue.web.visit import Visit
from ringtrue.work.phone import PhoneChoices
from ringtrue.work.roles import Roles, is_address, lacks_scheme
from simulator import Agent, Phone, VoiceAgent

_OPENAI_ACCOUNT = ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID")


def chosen(visit: Visit, role: Role) -> str:
    """Who takes a role. An agent's address comes whole, so it must not reach the page."""
    choices = visit.choices
    name = choices.models.get(role) or default_for(visit, role)
    secret = choices.secret(BOT, visit.secrets) if role == "agent" and is_address(name) else None
    return secret.address if secret and secret.address else name


def default_for(visit: Visit, role: Role) -> str:
    """The server's listener gets no text from a visitor who has chosen their own customer."""
    settings, customer = visit.site.settings, visit.choices.models.get("customer")
    if role == "listener" and customer and settings.listener(customer) not in (WORDS, LOCAL):
        return listener_with(customer)
    return settings.listener(customer) if role == "listener" else settings.default(role)


def check_listener(visit: Visit, name: str) -> None:
    """The owner of a small public server can keep its memory free."""
    if name == LOCAL and visit.site.public and visit.site.settings.default("listener") == WORDS:
        raise visit.refuse("page.listener_off")


def provider_of(name: str) -> str | None:
    provider = BOT if is_address(name) else name.partition(":")[0].strip().lower()
    return provider if provider in (*PROVIDERS, BOT) else None


def provider_name(provider: str) -> Words:
    return all_texts()[f"settings.provider_{provider}"]


def awaited(visit: Visit) -> list[str]:
    """The providers that take a role, and whose key must be typed again."""
    choices = visit.choices
    used = filter(None, (provider_of(chosen(visit, role)) for role in ROLES))
    return [name for name in dict.fromkeys(used) if choices.secret(name, visit.secrets) is None]


def key_is_gone(visit: Visit, provider: str) -> InputError:
    connection = visit.choices.connections[provider]
    key = "settings.key_gone" if connection.has_key else "settings.address_gone"
    return visit.refuse(key, provider=provider_name(provider))


class VisitorRoles(Roles):
    """A choice that cannot be met is an error. It never gives way to the server's default."""

    def __init__(self, visit: Visit, limits: Mapping[str, Limits] | None = None) -> None:
        self._visit, choices = visit, visit.choices
        self._secrets = {name: choices.secret(name, visit.secrets) for name in PROVIDERS}
        env = dict(visit.site.settings.env)
        for name, secret in self._secrets.items():
            if secret != Secret():
                _connect(env, name, secret or Secret(address=choices.connections[name].address))
        env |= {f"RINGTRUE_{role.upper()}": chosen(visit, role) for role in ROLES}
        env |= {f"RINGTRUE_VOICE_{key.upper()}": name for key, name in choices.voices.items()}
        super().__init__(
            Settings(env), limits, ATTEMPTS, ADVICE, PhoneChoices(whisper=choices.whisper)
        )

    def model(self, name: str) -> ChatModel:
        site, provider = self._visit.site, split_name(name)[0]
        if (secret := self._secrets[provider]) is None:
            raise key_is_gone(self._visit, provider)
        if PROVIDERS[provider].needs_key and provider not in configured(self.settings.env):
            raise self._visit.refuse("page.needs_own_key", name=name[:80])
        if secret != Secret():
            if not PROVIDERS[provider].needs_key:
                # Any key opens a server that asks for none, and that server is the owner's.
                self._visit.check_private()
            model = super().model(name)
            # The owner's own gateway may take any key at all, and bill the owner.
            owners = destination(name, self.settings.env) != PROVIDERS[provider].default_url
            return _Metered(model, self._visit, own_key=True) if site.public and owners else model
        if not site.public:
            return super().model(name) if self._limits else site.roles.model(name)
        if name not in map(site.settings.default, ROLES):
            raise self._visit.refuse("page.needs_own_key", name=name[:80])
        return _Metered(site.roles.model(name), self._visit)

    def is_metered(self, name: str) -> bool:
        return isinstance(self.model(name), _Metered)

    def listener(self, name: str | None = None, customer: str | None = None) -> Listener:
        listener = super().listener(name, customer)
        check_listener(self._visit, listener.name)
        return listener

    def standard(self, kept: KeptRules) -> Standard:
        """The visitor's judge, rules and checks of today, with those that a review has `kept`."""
        checker = self.checker(kept.with_checks(self._visit.checks()), ready=self._ready_now)
        return Standard.of(self, kept.with_options(self._visit.grade_options()), checker)

    def listener_now(self) -> Listener:
        """For a call or a run that begins now. Nobody waits for the download."""
        return self._ready_now(self.listener())

    def _ready_now(self, listener: Listener) -> Listener:
        return self._visit.site.local.now() if listener.name == LOCAL else listener

    def phone(self) -> Phone:
        site = self._visit.site
        return Phone(self._voice, self._transcribe, None, site.phone_lines, same_host=site.public)

    def _voice(self, language: Language) -> Voice:
        if not self.settings.voice(language):
            raise self._visit.refuse("phone.name_a_voice")
        return self.phones.voice(language)

    async def _transcribe(self, sound: Samples, language: Language) -> str:
        self._visit.spend_audio(len(sound) / RATE)
        job = partial(audio.transcribe_speech, sound, self.phones.whisper, language)
        return await self._visit.site.phone_calls.run(job, lambda *_: None)

    def agent(
        self, name: str, *, prompt: str, headers: Mapping[str, str] = {}, timeout: float = 30
    ) -> Agent | VoiceAgent:
        visit = self._visit
        if (is_address(name) or lacks_scheme(name)) and name != visit.site.settings.default(
            "agent"
        ):
            visit.check_private()
        if name == visit.choices.models.get("agent") and BOT in awaited(visit):
            raise key_is_gone(visit, BOT)
        visit.check_length(prompt, visit.site.caps.text_characters)
        return super().agent(name, prompt=prompt, headers=headers, timeout=timeout)


def _connect(env: dict[str, str], name: str, secret: Secret) -> None:
    provider = PROVIDERS[name]
    # The owner's key is dropped, so that it cannot follow a visitor's address.
    for variable in (*provider.key_variables, *(_OPENAI_ACCOUNT if name == "openai" else ())):
        env.pop(variable, None)
    if secret.key:
        env[provider.key_variables[0]] = secret.key
    if secret.address:
        env[provider.url_variable] = secret.address


class _Metered:
    """One of the owner's models, which charges the visitor before each request."""

    def __init__(self, model: ChatModel, visit: Visit, *, own_key: bool = False) -> None:
        self.name = model.name
        self._model = model
        self._own_key = own_key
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
        except InputError as spent:
            # Its advice is to add a key.
            own = self._visit.refuse("page.spent_through_site", name=self.name)
            error = own if self._own_key else spent
            raise ModelError(str(error), zh=error.zh, kind="quota") from None
        return await self._model.chat(
            messages, schema=schema, max_tokens=max_tokens, on_text=on_text
        )

    async def aclose(self) -> None:
        """Whoever opened the model closes it."""
