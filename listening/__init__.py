"""What a turn means: the Reading record, the listeners that make one, and the wording lists."""

from listening.classifier import hear_acts, likelihoods
from listening.listener import Context, Listener
from listening.local import LocalListener, is_downloaded, open_local
from listening.model import ModelListener
from listening.reading import Act, Reading, Telling
from listening.words import WordsListener

__all__ = [
    "Act",
    "Context",
    "Listener",
    "LocalListener",
    "ModelListener",
    "Reading",
    "Telling",
    "WordsListener",
    "hear_acts",
    "is_downloaded",
    "likelihoods",
    "open_local",
]
