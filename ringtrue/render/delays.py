"""How fast an agent answers, in words: the same for one call and for a run's many."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from calls import Call, Language
from calls.timing import stated
from ringtrue.render.texts import text


class Delays(NamedTuple):
    """What was measured of a model or a bot, in seconds. `talk_overs` has a count for each turn."""

    replies: tuple[float, ...] = ()
    stops: tuple[float, ...] = ()
    talk_overs: tuple[float, ...] = ()

    @classmethod
    def of(cls, call: Call) -> "Delays":
        names = ("reply_delay", "stop_delay", "talk_overs")
        return cls(*(tuple(stated(call, name)) for name in names))

    @classmethod
    def pooled(cls, many: Sequence["Delays"]) -> "Delays":
        return cls(*(tuple(x for each in kind for x in each) for kind in zip(*many, strict=True)))

    @property
    def spoken(self) -> bool:
        return bool(self.talk_overs)

    def figures(self, language: Language) -> dict[str, str]:
        """By their names. Empty for an agent that was not timed."""

        def say(key: str, **values: object) -> str:
            return text(f"delay.{key}", language, **values)

        found = {}
        if self.replies or self.spoken:
            for name, pick in (("median", median), ("slowest", max)):
                found[name] = say("seconds", value=pick(self.replies)) if self.replies else "–"
        if self.spoken:
            stops = say("stops_after", value=median(self.stops)) if self.stops else None
            found["stops"] = stops or say("not_interrupted")
            count, turns = round(sum(self.talk_overs)), len(self.talk_overs)
            found["talks_over"] = say("times", count=count, turns=turns)
        return {say(name): figure for name, figure in found.items()}

    def line(self, language: Language) -> str:
        colon = "：" if language == "zh" else ": "
        return " · ".join(colon.join(pair) for pair in self.figures(language).items())


def delay_context(delays: Sequence[Delays], language: Language) -> str:
    """The published figures to set these against, or nothing if none was timed."""
    typed = any(each.replies and not each.spoken for each in delays)
    keys = ["context"] * (typed or any(each.spoken for each in delays)) + ["text_only"] * typed
    return ("" if language == "zh" else " ").join(text(f"delay.{key}", language) for key in keys)
