"""What a turn does: greets, apologises, asks, lists, complains. The YAML files name the cues."""

from listening.wording.reader import Cues, Hit, read_cues

__all__ = ["Cues", "Hit", "read_cues"]
