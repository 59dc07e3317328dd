"""A scenario from material, with no model: it takes what it can, and notes what to look over."""

import re

from calls import Call, Notice, Scene, spoken_length
from grading.builtin.scene import infer_scene
from listening.gist import gist
from listening.wording.sentences import as_sentence
from personas import Angle, CustomerLine
from ringtrue.drafting.advice import (
    BLANK,
    LINE_CHARACTERS,
    LONG_POINT,
    MOST,
    USUAL_FACTS,
    figure_count,
    note,
    shortened,
)
from ringtrue.drafting.material import (
    LIKELY,
    WORDING,
    Exchange,
    Material,
    Statement,
    chance,
    is_question,
    sentences,
    substance,
)
from ringtrue.drafting.outline import Outline, Pair
from ringtrue.render.texts import input_error, text
from simulator.phrases import join

# What the customer does, and the kind of line that it makes in each scene.
_LINES: dict[Scene, dict[str, CustomerLine]] = {
    "notification": {"busy": "busy"},
    "inquiry": {"doubt": "doubt", "anxious": "worry"},
    "follow_up": {"complaint": "issue", "praise": "praise"},
    "sales": {"doubt": "doubt", "refusal": "refuse", "stall": "stall", "buys": "buy"},
}
_ANGLES: tuple[Angle, ...] = ("small_step", "risk", "social_proof", "benefit", "rapport")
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
_STEPS = ("step", "sends", "callback")
_PURPOSES = ("purpose", "notice", "survey", "offer")
_NOT_SAID = ("skip", "goal", "customer")
_WEIGHTS = {"main": 0.3, "benefits": -0.3, "closing": -0.4, "probing": -0.5, "branch": -0.8}
_MOST_TURNS, _MOST_CANDIDATES = 200, 300
_MOST_LINES, _MOST_CONCERNS, _MOST_SITUATION = 3, 8, 6
_SURE = 0.8
_SAME = 0.6  # of one text's content in another


def from_call(call: Call, scene: Scene | None) -> Material:
    material = Material(call.spoken_language(), scene or call.scene or infer_scene(call), True)
    before = ""
    for turn in call.turns[:_MOST_TURNS]:
        if turn.speaker == "customer":
            material.exchanges.append(Exchange(turn.text, before=before))
        elif material.exchanges:
            material.exchanges[-1].agent += f"{turn.text}\n"
        else:
            material.statements.append(Statement(turn.text))
        before = turn.text if turn.speaker == "agent" else ""
    return material


class Extraction:
    """`outline` has no `advice.problems`. `purpose` is how the source says why it calls."""

    def __init__(self, material: Material) -> None:
        self._material, self._language, self._scene = material, material.language, material.scene
        self.outline = Outline(scene=material.scene)
        self.notes: list[Notice] = []
        self._said = [each for each in material.statements if each.section not in _NOT_SAID]
        self._arguments: list[str] = []  # replies to a refusal
        self._story: list[str] = []
        self._unanswered: list[str] = []
        for exchange in material.exchanges:
            self._take(exchange)
        self._said = [
            Statement(sentence, each.section, each.label if not at else "")
            for each in self._said
            for at, sentence in enumerate(sentences(each.text))
            if len(sentence) < LINE_CHARACTERS
        ][:_MOST_CANDIDATES]
        self.purpose = self._best(_PURPOSES, self._said[:8], asking=False)
        self._choose_step()
        self._choose_facts()
        self._choose_angles()
        self._ask_of_the_rest()
        self._introduce()

    def _take(self, exchange: Exchange) -> None:
        """What the customer said becomes a line, a question or a detail, and the reply goes too."""
        said = self._trimmed(exchange.customer, asking=True)
        line, asks = self._line_kind(said, exchange), self._asks(said, exchange)
        reply = Statement(exchange.agent, "branch" if exchange.section else "")
        if self._opens(said, asks):
            self._open_with(said, exchange)
        elif line:
            self._add_line(line, said)
        elif asks and (answer := join(self._answer(exchange, parts=1), self._language)):
            ask = self._question_in(said, exchange, answer) if self._material.spoken else said
            known = (pair.ask for pair in self.outline.concerns)
            if ask and len(self.outline.concerns) < _MOST_CONCERNS and not _is_among(ask, *known):
                self.outline.concerns.append(Pair(ask=ask, answer=answer))
        elif asks:
            self._unanswered.append(said)
        elif self._material.spoken:
            self._hear_story(said, exchange.before)
        if line in ("refuse", "stall", "doubt") or (exchange.section == "branch" and not asks):
            points = filter(None, (substance(x, self._language) for x in sentences(exchange.agent)))
            best = sorted(points, key=lambda words: -chance(words, *_ANGLES, "informs"))[:1]
            self._arguments += [words for words in best if len(words) < LINE_CHARACTERS]
        if (line == "issue" and not asks) or exchange.section == "remedy":
            reply = Statement(exchange.agent, "remedy")
        self._said.append(reply)

    def _trimmed(self, words: str, *, asking: bool = False) -> str:
        """The first sentences, as far as one turn holds them."""
        kept: list[str] = []
        for sentence in sentences(words)[:12]:
            part = substance(sentence, self._language, asking=asking)
            if part and not (asking and self._material.spoken and BLANK.search(part)):
                if kept and spoken_length(" ".join([*kept, part])) > LONG_POINT[self._language]:
                    break
                kept.append(as_sentence(part, self._language))
        whole = join(kept, self._language)
        return whole if len(whole) < LINE_CHARACTERS else ""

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
        self._story += filter(_stands_alone, sentences(said))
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
        answered = len(self._said) > 3 and figure_count(" ".join(sentences(exchange.agent)[:1]))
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
        least = _SURE if self._scene == "inquiry" else LIKELY
        if chance(said, act) >= max(least, rival) and not (answers or (act == "anxious" and rival)):
            return kinds[act]
        objects = exchange.section in ("objections", "branch") and not is_question(said)
        return "refuse" if objects and self._scene == "sales" else None

    def _add_line(self, kind: CustomerLine, said: str) -> None:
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
            self._add_line("reason", said)

    def _answer(self, exchange: Exchange, *, parts: int) -> list[str]:
        """The reply as one point, or as up to `parts` of them."""
        found = [substance(each, self._language) for each in sentences(exchange.agent)[:12]]
        found = [each for each in found if each and len(each) < LINE_CHARACTERS / 2]
        if not found and not self._material.spoken:
            found = [each for each in sentences(exchange.agent)[:1] if spoken_length(each) < 5]
        if self._material.spoken:
            found = [each for each in found if _informs(each) or chance(each, "yes", "no") > 0.8]
            if found and chance(found[0], "yes", "no") <= LIKELY:
                # People lead up to their answer.
                asked = gist(exchange.customer).content
                fits = [bool(_kinds(each)) + bool(asked & gist(each).content) for each in found]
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
            self._story += filter(_stands_alone, sentences(said))
        elif chance(question, *_ROUTINE) < LIKELY and len(question) < LINE_CHARACTERS:
            self._story += [each for each in sentences(said) if _is_about_self(each)]
            if len(self.outline.details) < MOST["details"]:
                self.outline.details.append(Pair(ask=question, answer=said))

    def _best(self, acts: tuple[str, ...], among: list[Statement], *, asking: bool) -> str:
        best = max(
            (each.text for each in among), key=lambda words: chance(words, *acts), default=""
        )
        return (
            substance(best, self._language, asking=asking) if chance(best, *acts) >= LIKELY else ""
        )

    def _choose_step(self) -> None:
        outline, said = self.outline, self._said
        if self._scene == "follow_up":
            self._choose_remedy()
        closing = [each for each in said if each.section == "closing"]
        late = [each for each in said if not (each.section or each.label)][-6:]
        outline.next_step = self._best(_STEPS, closing or late, asking=True)
        if self._scene == "sales" and not outline.next_step:
            outline.next_step = text("draft.next_step", self._language)
            self.notes.append(note("next_step", "stock_step"))

    def _choose_remedy(self) -> None:
        """What is given counts for more than "I have noted that". Listed complaints are issues."""
        replies = [each.text for each in self._said if each.section == "remedy"]
        listed = [
            each.text
            for each in self._material.statements
            if each.section == "remedy"
            and not each.text.endswith(tuple(".。!！"))
            and chance(each.text, "remedy", "callback", "apologises", "step") < 0.3
        ]
        for words in listed:
            self._add_line(
                "issue", text("draft.issue", self._language, words=words[0].lower() + words[1:])
            )
        offers = [substance(each, self._language) for each in replies if each not in listed]
        offers = [each for each in offers if gist(each).content]
        given = [each for each in offers if gist(each).figures or chance(each, "callback") > LIKELY]
        self.outline.remedy = (
            self._trimmed(join(given, self._language))
            or self._best(("remedy", "callback"), list(map(Statement, offers)), asking=False)
            or self._trimmed(join(offers, self._language))
            or self._best(("remedy", "callback"), self._said, asking=False)
        )

    def _choose_facts(self) -> None:
        outline = self.outline
        if not outline.facts:
            outline.facts = self._ranked_facts(
                USUAL_FACTS if self._scene in ("notification", "sales") else 2
            )
        if not outline.facts and self._scene == "follow_up":
            outline.facts = [text("draft.feedback_fact", self._language)]
        elif not outline.facts and outline.concerns:
            outline.facts = [outline.concerns.pop(0).answer]
        elif not outline.facts:
            said = (substance(each.text, self._language) for each in self._said)
            outline.facts = sorted((each for each in said if gist(each).content), key=len)[-1:]
        if not outline.facts:
            raise input_error("draft.nothing_found")
        self.notes.append(note("facts", "chosen_facts"))

    def _ranked_facts(self, count: int) -> list[str]:
        outline = self.outline
        worth: dict[str, float] = {}
        asked = gist(" ".join(outline.lines.get("opening", [])))
        taken = [outline.remedy, *self._arguments, *(pair.answer for pair in outline.concerns)]
        for at, each in enumerate(self._said):
            words = each.text if each.label else substance(each.text, self._language)
            if len(gist(words).content) + figure_count(words) >= 2 and each.section != "remedy":
                worth[words] = self._worth(words, each) - 0.3 * at / max(20, len(self._said))
                worth[words] += 0.3 * min(2, len(asked.content & gist(words).content))
        rows = {each.text for each in self._said if each.label}
        if self._scene == "sales" and not self._material.spoken:
            # A sheet begins by saying what the thing is.
            plain = [x.text for x in self._said[:2] if not x.label and x.section in ("", "main")]
            worth |= {words: worth[words] + 0.8 for words in plain[:1] if words in worth}
        chosen: list[str] = []
        left = {words: value for words, value in worth.items() if not _is_among(words, *taken)}
        while (
            left and len(chosen) < count and left[best := max(left, key=left.__getitem__)] >= 0.55
        ):
            chosen.append(best)
            # A second price adds less than the first, and a second date.
            left = {
                words: value
                - bool(_kinds(words) & _kinds(best)) * (1 if {words, best} <= rows else 0.4)
                for words, value in left.items()
                if not _is_among(words, best)
            }
        return [words for words in worth if words in chosen]

    def _worth(self, words: str, statement: Statement) -> float:
        figures = [figure for figure in gist(words).figures if not figure.is_slight]
        tells = max(chance(words, "informs", "offer", "how_to"), 0.6 * bool(statement.label))
        return (
            tells
            + 0.3 * bool(figures)
            + 0.4 * bool(_kinds(words))
            + 0.5 * (self._scene == "sales") * chance(words, "offer")
            + _WEIGHTS.get(statement.section, 0)
            - 0.6 * chance(words, "survey", "defers", "left_open", "goodbye", "credentials")
            - 0.5 * chance(words, *_STEPS)
            - 0.7 * (self._scene in ("sales", "follow_up")) * chance(words, "known_fact")
            - 0.5 * (len(figures) > 4 or spoken_length(words) > LONG_POINT[self._language])
            - 0.5 * (self._scene == "sales" and bool(statement.label) and not _kinds(words))
            - 0.6 * bool(BLANK.search(words))
        )

    def _unused(self) -> list[Statement]:
        outline = self.outline
        used = [*outline.facts, *outline.angles.values(), outline.next_step, outline.remedy]
        used += [pair.answer for pair in outline.concerns]
        return [each for each in self._said if not _is_among(each.text, *used)]

    def _choose_angles(self) -> None:
        if self._scene != "sales":
            return
        used = [*self.outline.facts, self.outline.next_step]
        offers = [each for each in self._arguments if not _is_among(each, *used)]
        meant = {words: 0.5 for words in offers if gist(words).content}
        for each in self._unused():
            words = each.text if each.label else substance(each.text, self._language)
            if words and not _is_among(words, *meant):
                meant[words] = 0.4 if each.section == "benefits" else -0.3 * bool(each.label)
        fits = {
            (words, angle): chance(words, angle) + bonus + 0.05 * (angle == "benefit")
            for words, bonus in meant.items()
            for angle in _ANGLES
        }
        angles = self.outline.angles
        for words, angle in sorted(fits, key=lambda pair: -fits[pair]):
            if fits[words, angle] >= 0.4 and angle not in angles and words not in angles.values():
                angles[angle] = words

    def _ask_of_the_rest(self) -> None:
        """A sheet's other rows are what a customer may ask about."""
        concerns = self.outline.concerns
        rows = [each for each in self._unused() if each.label and not BLANK.search(each.text)]
        rows = rows[: _MOST_CONCERNS - len(concerns)]
        for row in rows:
            name = row.label.lower() if row.label[1:].islower() else row.label
            concerns.append(
                Pair(ask=text("draft.what_about", self._language, name=name), answer=row.text)
            )
        if rows:
            self.notes.append(note("concerns", "made_questions"))
        if self._unanswered:
            asks = " / ".join(map(shortened, self._unanswered[:3]))
            self.notes.append(note("concerns", "unanswered", asks=asks))

    def _introduce(self) -> None:
        outline, material, language = self.outline, self._material, self._language
        opening = " ".join(each.text for each in self._said[:8])
        found = (re.search(pattern, opening) for pattern in WORDING["introductions"])
        names = next((match.groupdict("") for match in found if match), {})
        names = {part: "" if BLANK.search(words) else words for part, words in names.items()}
        outline.company = material.company or names.get("company", "")
        outline.agent_name = names.get("agent", "")
        # In a call that came in, the first name spoken may be anybody's.
        addressed = self._scene != "inquiry" and re.search(WORDING["addressed"], opening)
        outline.customer_name = addressed[0] if addressed and "某" not in addressed[0] else ""
        subject = (
            next(iter(outline.lines.get("opening", [])), "") or self.purpose or outline.facts[0]
        )
        outline.title = material.title or shortened(
            subject.rstrip(".。"), 24 if language == "zh" else 60
        )
        if self._scene == "inquiry" and "opening" not in outline.lines and material.title:
            outline.lines["opening"] = [text("draft.opening", language, title=outline.title)]
        parts = {
            section: [each.text for each in material.statements if each.section == section]
            for section in ("goal", "customer")
        }
        outline.file = [words for words in parts["customer"] if len(words) < LINE_CHARACTERS][:4]
        says_more = self._scene != "inquiry" and not _is_among(self.purpose, *outline.facts)
        brief = [
            text("draft.works_at", language, company=outline.company) if outline.company else "",
            text(f"draft.brief_{self._scene}", language),
            text("draft.subject", language, title=material.title) if material.title else "",
            *(as_sentence(goal[0].upper() + goal[1:], language) for goal in parts["goal"][:1]),
            text("draft.purpose", language, words=self.purpose)
            if self.purpose and says_more
            else "",
        ]
        outline.brief = join(brief, language)
        outline.situation = join(self._story[:_MOST_SITUATION], language)
        self.notes.append(note("brief", "stock_brief"))
        self.notes.append(
            note("situation", "heard_situation" if self._story else "stock_situation")
        )


def _kinds(words: str) -> set[str]:
    """Whether it gives a price, a day or both."""
    kinds = {figure.kind for figure in gist(words).figures}
    return kinds & {"money"} | ({"day"} if kinds & {"date", "month", "weekday"} else set())


def _stands_alone(sentence: str) -> bool:
    """Whether the customer could say it of themselves at another point of the call."""
    leans = is_question(sentence) or chance(sentence, "yes", "no", *_NO_STORY) >= LIKELY
    return len(gist(sentence).content) >= 2 and not leans


def _is_about_self(sentence: str) -> bool:
    return _stands_alone(sentence) and bool(re.search(WORDING["first_person"], sentence))


def _informs(words: str) -> bool:
    tells = figure_count(words) or chance(words, "informs", "how_to", "explains", "benefit") >= 0.35
    return bool(tells) and chance(words, "defers", "holds") < LIKELY


def _is_among(words: str, *others: str) -> bool:
    """Whether one of the others says much the same."""
    own = gist(words)
    return any(
        other
        and (
            words in other
            or (
                max(gist(other).share_of(own), own.share_of(gist(other))) >= _SAME
                and _same_figures(words, other)
            )
        )
        for other in others
    )


def _same_figures(words: str, other: str) -> bool:
    wanted = (figure for figure in gist(words).figures if not figure.is_slight)
    return all(any(given.states(figure) for given in gist(other).figures) for figure in wanted)
