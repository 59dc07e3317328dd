"""Keys, addresses and folders, from the environment and `.env`."""

import io
import math
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import platformdirs
from dotenv import dotenv_values

from calls import Language
from calls.audio import DEFAULT_WHISPER
from calls.decoding import read_text_file
from personas import Catalogue, load_catalogue
from providers import DEFAULT_VOICES, PROVIDERS, configured
from ringtrue import network
from ringtrue.render.texts import input_error

Role = Literal["judge", "customer", "agent", "listener"]

BUILTIN = "builtin"
DEMO_AGENT = "scripted-humanlike"
WORDS, LOCAL = "words", "local"  # the listeners that need no key
# A key fills the first three. The listener follows the customer.
MODEL_ROLES: tuple[Role, ...] = ("judge", "customer", "agent")
ROLES: tuple[Role, ...] = (*MODEL_ROLES, "listener")

_OFF = ("0", "false", "no", "off")
# In order of preference. The other providers serve no model that we could choose for the user.
_JUDGES = ("gemini", "openai", "deepseek", "qwen")
_SPEAKERS = ("qwen", "deepseek", "openai", "gemini")


@dataclass(frozen=True)
class Settings:
    env: Mapping[str, str] = field(repr=False)

    @classmethod
    def load(cls) -> "Settings":
        """The environment, over the `.env` of the working folder. Empty values do not count."""
        path = Path(".env")
        saved = dotenv_values(stream=io.StringIO(read_text_file(path))) if path.is_file() else {}
        network.adopt(_given(saved))
        network.bypass_proxy()
        return cls(_given(saved) | _given(os.environ))

    @property
    def home(self) -> Path:
        """Where history, runs and the user's own scenarios are kept."""
        home = self.env.get("RINGTRUE_HOME")
        return Path(home).expanduser() if home else platformdirs.user_data_path("ringtrue")

    @property
    def transcripts(self) -> Path | None:
        """Where the transcripts of recordings are kept, if they are."""
        off = self.env.get("RINGTRUE_CACHE", "").lower() in _OFF
        return None if off else self.home / "transcripts"

    @property
    def mask(self) -> bool:
        """Whether every call that is read is masked, whatever the user asks for."""
        return self.env.get("RINGTRUE_MASK", "0").lower() not in _OFF

    @property
    def language(self) -> Language:
        """Of the commands' messages. The system's is not followed, since scripts read them."""
        return "zh" if self.env.get("RINGTRUE_LANGUAGE", "").lower().startswith("zh") else "en"

    @property
    def whisper(self) -> str:
        return self.env.get("RINGTRUE_WHISPER", DEFAULT_WHISPER)

    def voice(self, language: Language) -> str | None:
        """The customer's, when a call is spoken. Mandarin has none unless the user names one."""
        return self.env.get(f"RINGTRUE_VOICE_{language.upper()}", DEFAULT_VOICES.get(language))

    @property
    def model_timeout(self) -> float:
        """The seconds that one request may take. A large model on a small machine needs more."""
        try:
            seconds = float(self.env.get("RINGTRUE_MODEL_TIMEOUT", 120))
        except ValueError:
            seconds = 0
        if not 0 < seconds < math.inf:
            raise input_error("cli.bad_timeout")
        return seconds

    def catalogue(self, *extra: Path) -> Catalogue:
        own = self.home / "scenarios"
        return load_catalogue([own, *extra] if own.is_dir() else extra)

    def default(self, role: Role) -> str:
        """Who takes a role when the user does not say."""
        if chosen := self.env.get(f"RINGTRUE_{role.upper()}"):
            return chosen
        if role == "listener":
            return listener_with(self.default("customer"))
        keyed = configured(self.env)
        judges = [name for name in _JUDGES if name in keyed]
        if not judges:
            return DEMO_AGENT if role == "agent" else BUILTIN
        if role == "judge":
            return f"{judges[0]}:{PROVIDERS[judges[0]].judge_model}"
        # A model favours its own maker's output, so another provider speaks if there is one.
        speaker = next((name for name in _SPEAKERS if name in judges[1:]), judges[0])
        return f"{speaker}:{PROVIDERS[speaker].speaking_model}"

    def listener(self, customer: str | None) -> str:
        """The default listener, for the customer that the user named."""
        chosen = self.env.get("RINGTRUE_LISTENER")
        return chosen or listener_with(customer or self.default("customer"))


def listener_with(customer: str) -> str:
    """Call text goes nowhere that it does not already go for the customer."""
    return LOCAL if customer == BUILTIN else customer


def _given(values: Mapping[str, str | None]) -> dict[str, str]:
    return {name: value.strip() for name, value in values.items() if value and value.strip()}
