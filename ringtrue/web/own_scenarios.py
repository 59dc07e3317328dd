"""A visitor's own scenarios, and the one that is open in their form. Both are stored."""

import secrets
from itertools import count
from typing import Literal

from pydantic import BaseModel

from calls import InputError, Language, Notice
from personas import Scenario, scenario_text
from ringtrue.drafting.advice import problems
from ringtrue.drafting.draft import id_for
from ringtrue.drafting.outline import Outline, outline_of, scenario_of
from ringtrue.history import Original
from ringtrue.web.visit import Visit, own_scenario

_FORM = "scenarios/form"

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

    @property
    def scenario(self) -> Scenario | None:
        return own_scenario(self.base) if self.base else None


def form_of(visit: Visit) -> Form:
    return visit.recall(_FORM, Form)


def keep_form(visit: Visit, form: Form) -> None:
    visit.remember(_FORM, form)


def close_form(visit: Visit) -> None:
    visit.site.history.forget(visit.owner, _FORM)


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


def save_form(visit: Visit, form: Form) -> Scenario | None:
    """None if it has problems. Only an edit replaces a scenario."""
    if problems(form.outline):
        return None
    history, caps, scenario = visit.site.history, visit.site.caps, scenario_in(form)
    own = history.scenarios(visit.owner)
    if form.purpose != "edit":
        taken = {*own, *visit.site.catalogue.scenarios}
        free = form.base and form.purpose == "new" and scenario.id not in taken
        name = scenario.id if free else id_for(form.outline.title)
        numbered = (f"{name}-{number}" if number > 1 else name for number in count(1))
        scenario.id = next(id for id in numbered if id not in taken)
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
    close_form(visit)
    return scenario


def listed(visit: Visit) -> dict[str, Scenario | InputError]:
    """Newest first, with what is wrong in place of each that cannot be played."""
    found: dict[str, Scenario | InputError] = {}
    for id, yaml in reversed(visit.site.history.scenarios(visit.owner).items()):
        try:
            found[id] = visit.playable(yaml)
        except InputError as error:
            found[id] = error
    return found
