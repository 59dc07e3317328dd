"""The Settings tab: models and grading rules."""

from typing import Any

import gradio as gr

from calls import InputError
from grading import RUBRIC, GradeOptions
from ringtrue.web.checks_form import ChecksForm
from ringtrue.web.model_form import ModelForm
from ringtrue.web.other_windows import SharedList
from ringtrue.web.page import Page
from ringtrue.web.privacy_form import PrivacyForm
from ringtrue.web.visit import Updates, Visit


class SettingsTab:
    def __init__(self, page: Page) -> None:
        def fold(label: str, name: str) -> gr.Accordion:
            return page.add(gr.Accordion, {"label": label}, open=False, elem_id=name)

        with page.tab("settings") as self._tab:
            with page.add(gr.Accordion, {"label": "settings.models"}):
                self._models = ModelForm(page)
            with fold("privacy.title", "privacy"):
                self._privacy = PrivacyForm(page)
            with fold("settings.rules", "rules-form"):
                self._rules = _RulesForm(page)
            with fold("checks.title", "checks-form"):
                self._checks = ChecksForm(page)

    def listen(self, returned: Any) -> list[Any]:
        """Returns the events after which the whole page needs a refresh."""
        for form in (self._privacy, self._rules, self._checks):
            form.listen([self._tab.select, returned])
        return self._models.listen()


class _RulesForm:
    """Saved as it is typed, so that what the form shows is always what a grade uses."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._exempt = page.add(
            gr.Textbox,
            {"label": "settings.exempt"},
            lines=3,
            elem_id="exempt",
            elem_classes="draft",
        )
        self._vetoes = page.add(
            gr.CheckboxGroup,
            {"label": "settings.vetoes"},
            choices=list(RUBRIC.vetoes),
            elem_id="vetoes",
        )
        self._status = page.panel("rules")

    def listen(self, opened: list[Any]) -> None:
        page = self._page
        page.refresh(self._offer, [], [self._exempt, self._vetoes, self._status])
        last: dict[str, Any] = {"trigger_mode": "always_last"}
        # A text box's `input` misses what is pasted, or typed with a Chinese input method.
        page.on([self._exempt.change], self._set_exempt, [self._exempt], [self._status], **last)
        both = [self._vetoes, self._status]
        page.on([self._vetoes.input], self._set_off, [self._vetoes], both, **last)
        page.on([self._exempt.blur, *opened], self._catch_up, [self._exempt], [self._exempt])
        page.on(opened, self._show_vetoes, [self._vetoes], [self._vetoes])

    async def _offer(self, visit: Visit) -> Updates:
        exempt, off = _shared(visit, "exempt"), _shared(visit, "vetoes_off")
        vetoes = [(veto.name[visit.language], id) for id, veto in RUBRIC.vetoes.items()]
        off.note(off.stored)
        if not visit.screen.drawn:
            exempt.note(exempt.stored)
        return {
            self._exempt: gr.update() if visit.screen.drawn else "\n".join(exempt.stored),
            self._vetoes: gr.update(choices=vetoes, value=off.stored),
            self._status: visit.render("rules.html", saved=False),
        }

    async def _set_exempt(self, visit: Visit, exempt: str | None) -> Updates:
        try:
            visit.check_length(exempt or "", visit.site.caps.turn_characters * 5)
            lines = GradeOptions(exempt=(exempt or "").splitlines()).exempt
        except InputError as error:
            problem = visit.text("settings.not_saved", cause=error.message(visit.language))
            return {self._status: visit.render("problems.html", problems=[problem])}
        shared = _shared(visit, "exempt")
        saved = self._save(visit, exempt=shared.merged(lines))
        shared.note(lines)
        return saved

    async def _set_off(self, visit: Visit, vetoes: list[str] | None) -> Updates:
        ticked = GradeOptions(vetoes_off=vetoes or ()).vetoes_off
        shared = _shared(visit, "vetoes_off")
        shared.note(merged := shared.merged(ticked))
        shown: Updates = {} if set(merged) == set(ticked) else {self._vetoes: merged}
        return self._save(visit, vetoes_off=merged) | shown

    async def _catch_up(self, visit: Visit, exempt: str | None) -> Updates:
        """Shows what was changed elsewhere, once that cannot get in the way of typing."""
        words = _shared(visit, "exempt").caught_up(exempt)
        return {} if words is None else {self._exempt: words}

    async def _show_vetoes(self, visit: Visit, ticked: list[str] | None) -> Updates:
        off = _shared(visit, "vetoes_off")
        off.note(off.stored)
        return {} if set(ticked or ()) == set(off.stored) else {self._vetoes: off.stored}

    def _save(self, visit: Visit, **lists: list[str]) -> Updates:
        history = visit.site.history
        history.save_rules(visit.owner, history.rules(visit.owner).model_copy(update=lists))
        return {self._status: visit.render("rules.html", saved=True)}


def _shared(visit: Visit, name: str) -> SharedList:
    return SharedList(visit, name, getattr(visit.site.history.rules(visit.owner), name))
