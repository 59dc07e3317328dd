"""A scenario from material, with no model: it takes what it can, and notes what to look over."""

import re

from listening.gist import gist
from listening.wording.sentences import as_sentence
from ringtrue.drafting.advice import (
    BLANK,
    LINE_CHARACTERS,
    PROSE_CHARACTERS,
    figure_count,
    note,
    shortened,
    texts_of,
)
from ringtrue.drafting.agent_side import AgentSide
from ringtrue.drafting.customer_side import CustomerSide
from ringtrue.drafting.material import (
    WORDING,
    Material,
    informs,
    is_among,
    sentences,
    substance,
)
from ringtrue.drafting.outline import Outline
from ringtrue.render.texts import text
from simulator.phrases import join

_NAMES = ("title", "company", "agent_name", "customer_name")
_MOST_SITUATION, _MOST_BANS, _MOST_UNUSED = 6, 10, 30


class Extraction:
    """`outline` has no `advice.problems`. `purpose` is how the source says why it calls."""

    def __init__(self, material: Material) -> None:
        self._material, self._language, self._scene = material, material.language, material.scene
        self.outline = Outline(scene=material.scene)
        customer = CustomerSide(material, self.outline)
        agent = AgentSide(material, customer)
        self.purpose, self.notes = agent.purpose, agent.notes
        self._take_names(agent.opening)
        self._give_title()
        self._write_brief()
        self._describe_customer(customer.story)
        self._note_left_out(customer.unanswered)

    def _under(self, section: str) -> list[str]:
        found = (each.text for each in self._material.statements if each.section == section)
        return [words for words in found if len(words) < LINE_CHARACTERS / 2]

    def _take_names(self, opening: str) -> None:
        outline, material = self.outline, self._material
        found = (re.search(pattern, opening) for pattern in WORDING["introductions"])
        names = next((match.groupdict("") for match in found if match), {})
        names = {part: "" if BLANK.search(words) else words for part, words in names.items()}
        outline.company = material.company or names.get("company", "")
        outline.agent_name = names.get("agent", "")
        # In a call that came in, the first name spoken may be anybody's.
        addressed = self._scene != "inquiry" and re.search(WORDING["addressed"], opening)
        outline.customer_name = addressed[0] if addressed and "某" not in addressed[0] else ""

    def _give_title(self) -> None:
        outline, language = self.outline, self._language
        outline.title = self._material.title
        if not outline.title:
            kind = text(f"draft.title_{self._scene}", language)
            outline.title = f"{outline.company} · {kind}" if outline.company else kind
            self.notes.append(note("title", "stock_title"))
        elif self._scene == "inquiry" and "opening" not in outline.lines:
            outline.lines["opening"] = [text("draft.opening", language, title=outline.title)]

    def _write_brief(self) -> None:
        outline, language, title = self.outline, self._language, self._material.title
        says_more = self._scene != "inquiry" and not is_among(self.purpose, *outline.facts)
        own = [*self._under("goal")[:1], *self._under("banned")[:_MOST_BANS]]
        brief = [
            text("draft.works_at", language, company=outline.company) if outline.company else "",
            text(f"draft.brief_{self._scene}", language),
            text("draft.subject", language, title=title) if title else "",
            *(as_sentence(words[0].upper() + words[1:], language) for words in own),
        ]
        if self.purpose and says_more:
            brief.append(text("draft.purpose", language, words=self.purpose))
        outline.brief = join(brief, language)[:PROSE_CHARACTERS]
        self.notes.append(note("brief", "stock_brief"))

    def _describe_customer(self, story: list[str]) -> None:
        self.outline.file = self._under("customer")[:4]
        self.outline.situation = join(story[:_MOST_SITUATION], self._language)
        self.notes.append(note("situation", "heard_situation" if story else "stock_situation"))

    def _note_left_out(self, unanswered: list[str]) -> None:
        material = self._material
        used = [
            self.purpose,
            *(words for name, words in texts_of(self.outline) if name not in _NAMES),
        ]
        said = [each.text for each in material.statements] + [x.agent for x in material.exchanges]
        points = (substance(each, self._language) for words in said for each in sentences(words))
        unused = [
            words
            for words in dict.fromkeys(points)
            if len(gist(words).content) + figure_count(words) >= 2
            if informs(words) or not material.spoken
            if not is_among(words, *used)
        ]
        left = [
            *(("rejected", words) for words in material.rejected),
            *(("unanswered", words) for words in unanswered),
            *(("unused", words) for words in unused),
        ]
        self.notes += [
            note("unused", why, words=shortened(" ".join(words.split()), 200))
            for why, words in left[:_MOST_UNUSED]
        ]
        if len(left) > _MOST_UNUSED:
            self.notes.append(note("unused", "more_unused", count=len(left) - _MOST_UNUSED))
