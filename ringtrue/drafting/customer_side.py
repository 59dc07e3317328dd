"""What a source's customer says becomes their lines, their questions and their situation."""

import re

from calls import Scene, spoken_length
from listening.gist import gist
from listening.wording.sentences import as_sentence
from personas import CustomerLine
from ringtrue.drafting.advice import (
    LINE_CHARACTERS,
    LONG_POINT,
    MOST,
    figure_count,
)
from ringtrue.drafting.material import (
    ANGLES,
    LIKELY,
    SURE,
    WORDING,
    Exchange,
    Material,
    Statement,
    chance,
    figure_kinds,
    informs,
    is_among,
    is_question,
    sentences,
    substance,
    trimmed,
)
from ringtrue.drafting.outline import Outline, Pair
from simulator.phrases import join

# What the customer does, and the kind of line that it makes in each scene.
_LINES: dict[Scene, dict[str, CustomerLine]] = {
    "notification": {"busy": "busy"},
    "inquiry": {"doubt": "doubt", "anxious": "worry"},
    "follow_up": {"complaint": "issue", "praise": "praise"},
    "sales": {"doubt": "doubt", "refusal": "refuse", "stall": "stall", "buys": "buy"},
}
_ASIDES = ("ask_who", "ask_ai", "ask_repeat", "protests", "confused", "do_not_call")
_NO_STORY = (
    *_ASIDES,
    "acknowledges",
    "invites",
    "agrees_time",
    "thanks",
    "goodbye",
    "busy",
    "stall",
    "vague",
)
_ROUTINE = ("ask_help", "ask_more", "ask_understood", "ask_name", "ask_identity", "ask_time")
_NOT_SAID = ("skip", "banned", "goal", "customer")
_MOST_LINES = 3
MOST_CONCERNS = 8


class CustomerSide:
    """Fills in the customer's part of `outline`, with the answer to each of their questions."""

    def __init__(self, material: Material, outline: Outline) -> None:
        self._material, self._language, self._scene = material, material.language, material.scene
        self.outline = outline
        # All that the business says to a customer, with its replies.
        self.said = [each for each in material.statements if each.section not in _NOT_SAID]
        self.arguments: list[str] = []  # replies to a refusal
        self.story: list[str] = []
        self.unanswered: list[str] = []
        for exchange in material.exchanges:
            self._take(exchange)

    def _take(self, exchange: Exchange) -> None:
        """What the customer said becomes a line, a question or a detail, and the reply goes too."""
        said = trimmed(
            exchange.customer, self._language, asking=True, blanks=not self._material.spoken
        )
        line, asks = self._line_kind(said, exchange), self._asks(said, exchange)
        reply = Statement(exchange.agent, "branch" if exchange.section else "")
        if self._opens(said, asks):
            self._open_with(said, exchange)
        elif line:
            self.add_line(line, said)
        elif asks and (answer := join(self._answer(exchange, parts=1), self._language)):
            ask = self._question_in(said, exchange, answer) if self._material.spoken else said
            known = (pair.ask for pair in self.outline.concerns)
            if ask and len(self.outline.concerns) < MOST_CONCERNS and not is_among(ask, *known):
                self.outline.concerns.append(Pair(ask=ask, answer=answer))
        elif asks:
            self.unanswered.append(said)
        elif self._material.spoken:
            self._hear_story(said, exchange.before)
        if line in ("refuse", "stall", "doubt") or (exchange.section == "branch" and not asks):
            points = filter(None, (substance(x, self._language) for x in sentences(exchange.agent)))
            best = sorted(points, key=lambda words: -chance(words, *ANGLES, "informs"))[:1]
            self.arguments += [words for words in best if len(words) < LINE_CHARACTERS]
        if (line == "issue" and not asks) or exchange.section == "remedy":
            reply = Statement(exchange.agent, "remedy")
        self.said.append(reply)

    def _opens(self, said: str, asks: bool) -> bool:
        due = self._scene == "inquiry" and "opening" not in self.outline.lines
        if not (due and said and self._material.spoken):
            return due and asks
        # Whoever rings says why before anything else, and seldom as a question.
        aside = chance(said, "ask_who", "ask_ai", "ask_repeat", "invites") >= LIKELY
        return len(gist(said).content) >= 2 and not (aside and spoken_length(said) <= 10)

    def _open_with(self, said: str, exchange: Exchange) -> None:
        outline = self.outline
        outline.lines["opening"] = [said]
        answer = self._answer(exchange, parts=2)
        if not self._material.spoken:
            outline.facts, outline.faq = answer, exchange.agent[:3000]
            return
        self.story += filter(_stands_alone, sentences(said))
        # An agent who asks back has not answered yet.
        if not any(map(is_question, sentences(exchange.agent)[-1:])) or any(
            map(figure_count, answer)
        ):
            outline.facts = [each for each in answer if len(gist(each).content) >= 2]

    def _question_in(self, said: str, exchange: Exchange, answer: str) -> str:
        """Without what led up to it in the call. Nothing, if it is no question by itself."""
        parts = sentences(said)
        asked = [each for each in parts if is_question(each)]
        whole = len(gist(" ".join(asked)).content) >= 2
        if not whole and (is_question(exchange.before) or spoken_length(said) < 3):
            return ""
        if is_question(exchange.before) and not gist(answer).content:
            return ""
        return join(asked if whole else parts, self._language)

    def _asks(self, said: str, exchange: Exchange) -> bool:
        if not said or exchange.section == "questions":
            # "Still have questions?" is the business's own.
            return bool(said) and chance(said, "ask_more") < max(0.3, chance(said, "asks"))
        if exchange.section and not is_question(said):
            # Outside a sale, an objection is one more thing that needs its answer.
            return self._scene != "sales" and spoken_length(said) > 2
        about_the_call = chance(said, *_ASIDES) > max(LIKELY, chance(said, "asks"))
        # Later in a call, "Where are you?" is about the business if an address answers it.
        answered = len(self.said) > 3 and figure_count(" ".join(sentences(exchange.agent)[:1]))
        if answered and chance(said, "ask_repeat", "confused", "protests") < LIKELY:
            return is_question(said)
        return is_question(said) and bool(gist(said).content) and not about_the_call

    def _line_kind(self, said: str, exchange: Exchange) -> CustomerLine | None:
        if not said or exchange.section == "questions":
            return None
        kinds = _LINES[self._scene]
        act = max(kinds, key=lambda act: chance(said, act))
        rival = chance(said, "asks") if is_question(said) and act != "buys" else 0
        # A caller's answers tell of their trouble, and are no worry to open a call with.
        answers = self._scene == "inquiry" and is_question(exchange.before)
        least = SURE if self._scene == "inquiry" else LIKELY
        if chance(said, act) >= max(least, rival) and not (answers or (act == "anxious" and rival)):
            return kinds[act]
        objects = exchange.section in ("objections", "branch") and not is_question(said)
        return "refuse" if objects and self._scene == "sales" else None

    def add_line(self, kind: CustomerLine, said: str) -> None:
        lines = self.outline.lines
        if kind == "refuse" and chance(said, "busy") >= LIKELY:
            kind = "reason"  # out of the blue, "no time" would mean no time to talk
        first, *rest = sentences(said)
        if kind == "issue" and rest and spoken_length(first) <= 8 and "complaint" not in lines:
            lines["complaint"], said = [first], join(rest, self._language)
        if kind == "issue" and spoken_length(said) <= 8 and "complaint" not in lines:
            kind = "complaint"  # too short to say what happened
        if len(lines.setdefault(kind, [])) < _MOST_LINES and said not in lines[kind]:
            lines[kind].append(said)
        if kind == "refuse" and spoken_length(said) > 8:
            self.add_line("reason", said)

    def _answer(self, exchange: Exchange, *, parts: int) -> list[str]:
        """The reply as one point, or as up to `parts` of them."""
        found = [substance(each, self._language) for each in sentences(exchange.agent)[:12]]
        found = [each for each in found if each and len(each) < LINE_CHARACTERS / 2]
        if not found and not self._material.spoken:
            found = [each for each in sentences(exchange.agent)[:1] if spoken_length(each) < 5]
        if self._material.spoken:
            found = [each for each in found if informs(each) or chance(each, "yes", "no") > 0.8]
            if found and chance(found[0], "yes", "no") <= LIKELY:
                # People lead up to their answer.
                asked = gist(exchange.customer).content
                fits = [
                    bool(figure_kinds(each)) + bool(asked & gist(each).content) for each in found
                ]
                found = found[fits.index(max(fits)) :]
        points: list[str] = []
        for sentence in (as_sentence(each, self._language) for each in found):
            both = join([*points[-1:], sentence], self._language)
            room = LONG_POINT[self._language] / (1 if len(points) == parts else 2)
            bare = bool(points) and spoken_length(points[-1]) <= 4  # such as "Of course."
            if points and (bare or spoken_length(both) <= room) and len(both) < LINE_CHARACTERS:
                points[-1] = both
            elif len(points) < parts:
                points.append(sentence)
            else:
                break
        return points

    def _hear_story(self, said: str, asked: str) -> None:
        other = chance(said, *_NO_STORY) > max(0.3, chance(said, "tells"))
        if len(gist(said).content) < 2 or other or is_question(said):
            return
        question = next(iter(sentences(asked)[-1:]), "")
        if not is_question(question):
            self.story += filter(_stands_alone, sentences(said))
        elif chance(question, *_ROUTINE) < LIKELY and len(question) < LINE_CHARACTERS:
            self.story += [each for each in sentences(said) if _is_about_self(each)]
            if len(self.outline.details) < MOST["details"]:
                self.outline.details.append(Pair(ask=question, answer=said))


def _stands_alone(sentence: str) -> bool:
    """Whether the customer could say it of themselves at another point of the call."""
    leans = is_question(sentence) or chance(sentence, "yes", "no", *_NO_STORY) >= LIKELY
    return len(gist(sentence).content) >= 2 and not leans


def _is_about_self(sentence: str) -> bool:
    return _stands_alone(sentence) and bool(re.search(WORDING["first_person"], sentence))
