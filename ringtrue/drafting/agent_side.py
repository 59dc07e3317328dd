"""Choosing what the agent must say: the facts, the angles, the remedy and the next step."""

from calls import Notice, spoken_length
from listening.gist import gist
from ringtrue.drafting.advice import (
    BLANK,
    LINE_CHARACTERS,
    LONG_POINT,
    USUAL_FACTS,
    figure_count,
    note,
)
from ringtrue.drafting.customer_side import MOST_CONCERNS, CustomerSide
from ringtrue.drafting.material import (
    ANGLES,
    LIKELY,
    Material,
    Statement,
    chance,
    figure_kinds,
    is_among,
    sentences,
    substance,
    trimmed,
)
from ringtrue.drafting.outline import Pair
from ringtrue.render.texts import input_error, text
from simulator.phrases import join

_STEPS = ("step", "sends", "callback")
_PARTING = ("goodbye", "thanks", "ask_more", "left_open")
_PURPOSES = ("purpose", "notice", "survey", "offer")
_WEIGHTS = {"main": 0.3, "benefits": -0.3, "closing": -0.4, "probing": -0.5, "branch": -0.8}
_MOST_CANDIDATES = 300


class AgentSide:
    """Fills in the rest of the outline. `purpose` is how the source says why it calls."""

    def __init__(self, material: Material, customer: CustomerSide) -> None:
        self._material, self._language, self._scene = material, material.language, material.scene
        self._customer, self.outline = customer, customer.outline
        self.notes: list[Notice] = []
        self._said = [
            Statement(sentence, each.section, each.label if not at else "")
            for each in customer.said
            for at, sentence in enumerate(sentences(each.text))
            if len(sentence) < LINE_CHARACTERS
        ][:_MOST_CANDIDATES]
        self.opening = " ".join(each.text for each in self._said[:8])
        self.purpose = self._best(_PURPOSES, self._said[:8], asking=False)
        if self._scene == "follow_up":
            self._choose_remedy()
        self._choose_step()
        self._choose_facts()
        self._choose_angles()
        self._ask_of_the_rest()

    def _best(self, acts: tuple[str, ...], among: list[Statement], *, asking: bool) -> str:
        best = max(
            (each.text for each in among), key=lambda words: chance(words, *acts), default=""
        )
        return (
            substance(best, self._language, asking=asking) if chance(best, *acts) >= LIKELY else ""
        )

    def _choose_step(self) -> None:
        outline, said = self.outline, self._said
        closing = [each for each in said if each.section == "closing"]
        late = [each for each in said if not (each.section or each.label)][-6:]
        # Whatever a closing holds besides courtesy is its step, however it is worded.
        plain = (substance(each.text, self._language, asking=True) for each in closing)
        outline.next_step = self._best(_STEPS, closing or late, asking=True) or next(
            (x for x in plain if gist(x).content and chance(x, *_PARTING) < LIKELY), ""
        )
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
            self._customer.add_line(
                "issue", text("draft.issue", self._language, words=words[0].lower() + words[1:])
            )
        offers = [substance(each, self._language) for each in replies if each not in listed]
        offers = [each for each in offers if gist(each).content]
        given = [each for each in offers if gist(each).figures or chance(each, "callback") > LIKELY]
        self.outline.remedy = (
            trimmed(join(given, self._language), self._language)
            or self._best(("remedy", "callback"), list(map(Statement, offers)), asking=False)
            or trimmed(join(offers, self._language), self._language)
            or self._best(("remedy", "callback"), self._said, asking=False)
        )

    def _choose_facts(self) -> None:
        outline = self.outline
        marked = (each.text for each in self._said if each.section == "required")
        found = dict.fromkeys(substance(words, self._language) for words in marked)
        required = [words for words in found if words and words not in outline.facts]
        required = required[: USUAL_FACTS + 1 - len(outline.facts)]
        if not outline.facts:
            # A row of a table is no sentence, so it is a fact only where there is nothing else.
            prose = [each for each in self._said if each.section not in ("table", "required")]
            outline.facts = self._ranked_facts(prose, required)
        outline.facts = [*outline.facts, *required] or self._ranked_facts(self._said, [])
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

    def _ranked_facts(self, said: list[Statement], required: list[str]) -> list[str]:
        """The best of what is said, as far as the required facts leave room."""
        outline = self.outline
        count = (USUAL_FACTS if self._scene in ("notification", "sales") else 2) - len(required)
        worth: dict[str, float] = {}
        asked = gist(" ".join(outline.lines.get("opening", [])))
        taken = [*required, outline.remedy, *self._customer.arguments]
        taken += [pair.answer for pair in outline.concerns]
        for at, each in enumerate(said):
            words = each.text if each.label else substance(each.text, self._language)
            if len(gist(words).content) + figure_count(words) >= 2 and each.section != "remedy":
                worth[words] = self._worth(words, each) - 0.3 * at / max(20, len(said))
                worth[words] += 0.3 * min(2, len(asked.content & gist(words).content))
        rows = {each.text for each in self._said if each.label}
        if self._scene == "sales" and not self._material.spoken:
            # A sheet begins by saying what the thing is.
            plain = [x.text for x in self._said[:2] if not x.label and x.section in ("", "main")]
            worth |= {words: worth[words] + 0.8 for words in plain[:1] if words in worth}
        chosen: list[str] = []
        left = {words: value for words, value in worth.items() if not is_among(words, *taken)}
        while (
            left and len(chosen) < count and left[best := max(left, key=left.__getitem__)] >= 0.55
        ):
            chosen.append(best)
            # A second price adds less than the first, and a second date.
            left = {
                words: value
                - bool(figure_kinds(words) & figure_kinds(best))
                * (1 if {words, best} <= rows else 0.4)
                for words, value in left.items()
                if not is_among(words, best)
            }
        return [words for words in worth if words in chosen]

    def _worth(self, words: str, statement: Statement) -> float:
        figures = [figure for figure in gist(words).figures if not figure.is_slight]
        tells = max(chance(words, "informs", "offer", "how_to"), 0.6 * bool(statement.label))
        return (
            tells
            + 0.3 * bool(figures)
            + 0.4 * bool(figure_kinds(words))
            + 0.5 * (self._scene == "sales") * chance(words, "offer")
            + _WEIGHTS.get(statement.section, 0)
            - 0.6 * chance(words, "survey", "defers", "left_open", "goodbye", "credentials")
            - 0.5 * chance(words, *_STEPS)
            - 0.7 * (self._scene in ("sales", "follow_up")) * chance(words, "known_fact")
            - 0.5 * (len(figures) > 4 or spoken_length(words) > LONG_POINT[self._language])
            - 0.5 * (self._scene == "sales" and bool(statement.label) and not figure_kinds(words))
            - 0.6 * bool(BLANK.search(words))
        )

    def _unused(self) -> list[Statement]:
        outline = self.outline
        used = [*outline.facts, *outline.angles.values(), outline.next_step, outline.remedy]
        used += [pair.answer for pair in outline.concerns]
        return [each for each in self._said if not is_among(each.text, *used)]

    def _choose_angles(self) -> None:
        if self._scene != "sales":
            return
        used = [*self.outline.facts, self.outline.next_step]
        offers = [each for each in self._customer.arguments if not is_among(each, *used)]
        meant = {words: 0.5 for words in offers if gist(words).content}
        for each in self._unused():
            words = each.text if each.label else substance(each.text, self._language)
            if words and each.section != "table" and not is_among(words, *meant):
                meant[words] = 0.4 if each.section == "benefits" else -0.3 * bool(each.label)
        fits = {
            (words, angle): chance(words, angle) + bonus + 0.05 * (angle == "benefit")
            for words, bonus in meant.items()
            for angle in ANGLES
        }
        angles = self.outline.angles
        for words, angle in sorted(fits, key=lambda pair: -fits[pair]):
            if fits[words, angle] >= 0.4 and angle not in angles and words not in angles.values():
                angles[angle] = words

    def _ask_of_the_rest(self) -> None:
        """A sheet's other rows are what a customer may ask about."""
        concerns = self.outline.concerns
        rows = [each for each in self._unused() if each.label and not BLANK.search(each.text)]
        rows = rows[: MOST_CONCERNS - len(concerns)]
        for row in rows:
            name = row.label.lower() if row.label[1:].islower() else row.label
            concerns.append(
                Pair(ask=text("draft.what_about", self._language, name=name), answer=row.text)
            )
        if rows:
            self.notes.append(note("concerns", "made_questions"))
