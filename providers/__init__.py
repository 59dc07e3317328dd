"""Chat models behind one protocol, with retries, limits and validated replies."""

from providers.catalogue import PROVIDERS, Provider, configured, destination, split_name
from providers.chat import ChatModel, Message, Reply, Usage
from providers.errors import FATAL_KINDS, TRANSIENT_KINDS, ErrorKind, ModelError
from providers.limits import Limits
from providers.prices import estimate_cost
from providers.remote import on_retry, open_model
from providers.structured import Answer, ask

__all__ = [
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
    "ask",
    "configured",
    "destination",
    "estimate_cost",
    "on_retry",
    "open_model",
    "split_name",
]
