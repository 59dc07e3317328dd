"""A visitor's own scenarios, and the one that is open in their form. Both are stored."""

import secrets
from itertools import chain, count
from typing import Literal

from pydantic import BaseModel

from calls import InputError, Language, Notice
from personas import Scenario, scenario_text
from ringtrue.drafting.draft import id_for
from ringtrue.drafting.outline import Outline, outline_of, scenario_of
from ringtrue.history import Original
from ringtrue.render.texts import text
from ringtrue.runs.plan import digest
from ringtrue.web.visit import Visit, own_scenario

_FORM, _SAVED, _DRAFTED = "scenarios/form", "scenarios/saved", "scenarios/drafted"
_TITLE_ROOM = 580  # leaves room for a number or "(copy)"

Purpose = Literal["new", "edit", "draft"]


class Form(BaseModel):
    key: str = ""  # new whenever the server fills the form, and empty while none is open
    purpose: Purpose = "new"
    base: str = ""  # the file that it edits, with all that the form does not show
    language: Language | None = None  # the part of `base` that is shown
    outline: Outline = Outline()
    unsaved: bool = False
    notes: list[Notice] = []  # on a draft
    original: Original | None = None  # the call that it was drafted from, to start within
    entry: str = ""  # of that call
    held: str = ""  # the way to save that was tried and could not go ahead
    changed: bool = False  # in more than its name
    other_seen: bool = False  # whether the user has turned to the other language

    @property
    def scenario(self) -> Scenario | None:
        return own_scenario(self.base) if self.base else None

    @property
    def other(self) -> Language | None:
        """The language of `base` that is not shown."""
        languages = self.scenario.languages if self.scenario else []
        return next((each for each in languages if each != self.language), None)

    @property
    def left_out(self) -> list[Notice]:
        return [note for note in self.notes if note.code == "unused"]

    @property
    def other_is_behind(self) -> bool:
        return bool(self.other) and self.changed and not self.other_seen

    def fill(self, outline: Outline) -> None:
        self.unsaved |= outline != self.outline
        edited = {name for name, value in outline if value != getattr(self.outline, name)}
        self.changed |= bool(edited - {"title"})
        self.notes = [note for note in self.notes if note.code not in edited]
        self.outline = outline


class _Saved(BaseModel):
    outline: str = ""  # a digest of what the last form that was saved held


class _Drafted(BaseModel):
    scenarios: dict[str, str] = {}  # the id of each, by the entry of the call it came from


def form_of(visit: Visit) -> Form:
    return visit.recall(_FORM, Form)


def keep_form(visit: Visit, form: Form) -> None:
    visit.remember(_FORM, form)


def close_form(visit: Visit) -> None:
    visit.site.history.forget(visit.owner, _FORM)


def was_saved(visit: Visit, outline: Outline) -> bool:
    return visit.recall(_SAVED, _Saved).outline == digest(outline.model_dump_json())


def open_form(
    visit: Visit, purpose: Purpose, yaml: str = "", language: Language | None = None
) -> Form:
    """Not stored yet. Of two languages it shows `language`, or else the page's."""
    form = Form(key=secrets.token_hex(8), purpose=purpose, base=yaml, unsaved=purpose == "draft")
    if scenario := form.scenario:
        wanted = language or visit.language
        form.language = wanted if wanted in scenario.languages else scenario.languages[0]
        form.outline = outline_of(scenario, form.language)
    return form


def scenario_in(form: Form) -> Scenario:
    """The form must have no problems."""
    base = form.scenario
    return scenario_of(form.outline, base.id if base else "new", base, form.language)


def copy_of(scenario: Scenario) -> str:
    """Its file, named as a copy in each of its languages."""
    copy = scenario.model_copy(deep=True)
    for language in copy.languages:
        script = copy.script(language)
        script.title = text("scenarios.copy_of", language, title=script.title[:_TITLE_ROOM])
    return scenario_text(copy)


def drafted_from(visit: Visit, entry: str) -> str | None:
    """The file of the scenario that was saved from this call, if it is still there."""
    id = visit.recall(_DRAFTED, _Drafted).scenarios.get(entry, "")
    return visit.site.history.scenarios(visit.owner).get(id)


def save_form(visit: Visit, form: Form, *, alone: bool = False) -> Scenario:
    """The form must have no problems. `alone` leaves out the other language.

    Only an edit replaces a scenario.
    """
    history, caps, scenario = visit.site.history, visit.site.caps, scenario_in(form)
    if alone and form.other and len(scenario.languages) > 1:
        scenario = scenario.model_copy(update={form.other: None})
    own = history.scenarios(visit.owner)
    if form.purpose != "edit":
        taken = {*own, *visit.site.catalogue.scenarios}
        free = form.base and form.purpose == "new" and scenario.id not in taken
        name = scenario.id if free else id_for(form.outline.title)
        numbered = (f"{name}-{number}" if number > 1 else name for number in count(1))
        scenario.id = next(id for id in numbered if id not in taken)
    _name_apart(scenario, [x for id, x in visit.scenarios().items() if id in own])
    # A file that is saved as it was loaded keeps its comments.
    yaml = scenario_text(scenario)
    if form.scenario and yaml == scenario_text(form.scenario):
        yaml = form.base
    visit.check_length(yaml, caps.text_characters)
    if len({*own, scenario.id}) > max(caps.scenarios, len(own)):
        raise visit.refuse("scenarios.too_many", cap=caps.scenarios)
    visit.playable(yaml)
    visit.spend_calls()
    history.save_scenario(visit.owner, scenario.id, yaml)
    if form.purpose != "edit":
        # The id may be that of a deleted scenario, which came from another call.
        drafted = visit.recall(_DRAFTED, _Drafted).scenarios
        drafted = {entry: id for entry, id in drafted.items() if id in own}
        drafted |= {form.entry: scenario.id} if form.entry else {}
        visit.remember(_DRAFTED, _Drafted(scenarios=drafted))
    visit.remember(_SAVED, _Saved(outline=digest(form.outline.model_dump_json())))
    close_form(visit)
    return scenario


def _name_apart(scenario: Scenario, own: list[Scenario]) -> None:
    """A name that is taken gets a number, since every list and menu goes by names."""
    others = [each for each in own if each.id != scenario.id]
    taken = {each.script(language).title for each in others for language in each.languages}
    for script in map(scenario.script, scenario.languages):
        numbered = (f"{script.title[:_TITLE_ROOM]} ({number})" for number in count(2))
        script.title = next(x for x in chain([script.title], numbered) if x not in taken)


def listed(visit: Visit) -> dict[str, Scenario | InputError]:
    """Newest first, with what is wrong in place of each that cannot be played."""
    found: dict[str, Scenario | InputError] = {}
    for id, yaml in reversed(visit.site.history.scenarios(visit.owner).items()):
        try:
            found[id] = visit.playable(yaml)
        except InputError as error:
            found[id] = error
    return found
