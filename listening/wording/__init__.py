"""How a turn is worded: fillers, formal words, jargon, list markers."""

from listening.wording.reader import Cues, Hit, read_cues

__all__ = ["Cues", "Hit", "read_cues"]
