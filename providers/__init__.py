"""Chat models behind one protocol, with retries, limits and validated replies. And voices."""

from providers.catalogue import PROVIDERS, Provider, configured, destination, split_name
from providers.chat import ChatModel, Message, Reply, Usage
from providers.errors import FATAL_KINDS, TRANSIENT_KINDS, ErrorKind, ModelError
from providers.limits import Limits
from providers.prices import estimate_cost
from providers.remote import on_retry, open_model
from providers.speech import DEFAULT_VOICES, Voice, has_piper, open_voice
from providers.structured import Answer, ask

__all__ = [
    "DEFAULT_VOICES",
    "FATAL_KINDS",
    "PROVIDERS",
    "TRANSIENT_KINDS",
    "Answer",
    "ChatModel",
    "ErrorKind",
    "Limits",
    "Message",
    "ModelError",
    "Provider",
    "Reply",
    "Usage",
    "Voice",
    "ask",
    "configured",
    "destination",
    "estimate_cost",
    "has_piper",
    "on_retry",
    "open_model",
    "open_voice",
    "split_name",
]
