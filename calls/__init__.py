"""The call record, and what every other package shares. Files come in through the subpackages."""

import os

from calls.addresses import without_secrets
from calls.call import MAX_TURNS, SCENES, Aside, Call, Language, Scene, Speaker, Turn, parse_scene
from calls.errors import InputError, RingtrueError
from calls.text import detect_language, spoken_length, tokens
from calls.words import Notice, Words, load_yaml

__all__ = [
    "MAX_TURNS",
    "SCENES",
    "Aside",
    "Call",
    "InputError",
    "Language",
    "Notice",
    "RingtrueError",
    "Scene",
    "Speaker",
    "Turn",
    "Words",
    "detect_language",
    "load_yaml",
    "parse_scene",
    "spoken_length",
    "tokens",
    "without_secrets",
]

# We promise no analytics. These libraries report unless told before they load. Every import of
# ours passes here first, in a worker process too.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
