"""The Settings tab: models and grading rules."""

from collections.abc import Sequence
from typing import Any

import gradio as gr

from calls import InputError
from grading import RUBRIC, GradeOptions
from ringtrue.web.checks_form import ChecksForm
from ringtrue.web.model_form import ModelForm
from ringtrue.web.page import Page
from ringtrue.web.privacy_form import PrivacyForm
from ringtrue.web.visit import Updates, Visit


class SettingsTab:
    def __init__(self, page: Page) -> None:
        with page.tab("settings") as self._tab:
            with page.add(gr.Accordion, {"label": "settings.models"}):
                self._models = ModelForm(page)
            with page.add(gr.Accordion, {"label": "privacy.title"}, open=False, elem_id="privacy"):
                self._privacy = PrivacyForm(page)
            with page.add(gr.Accordion, {"label": "settings.rules"}, open=False):
                self._rules = _RulesForm(page)
            with page.add(gr.Accordion, {"label": "checks.title"}, open=False):
                self._checks = ChecksForm(page)

    def listen(self) -> list[Any]:
        """Returns the events after which the whole page needs a refresh."""
        self._privacy.listen(self._tab.select)
        self._rules.listen(self._tab.select)
        self._checks.listen(self._tab.select)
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

    def listen(self, opened: Any) -> None:
        page = self._page
        page.refresh(self._offer, [], [self._exempt, self._vetoes, self._status])
        last: dict[str, Any] = {"trigger_mode": "always_last"}
        # A text box's `input` misses what is pasted, or typed with a Chinese input method.
        page.on([self._exempt.change], self._set_exempt, [self._exempt], [self._status], **last)
        both = [self._vetoes, self._status]
        page.on([self._vetoes.input], self._set_off, [self._vetoes], both, **last)
        page.on([self._exempt.blur, opened], self._catch_up, [self._exempt], [self._exempt])

    async def _offer(self, visit: Visit) -> Updates:
        rules = visit.site.history.rules(visit.owner)
        vetoes = [(veto.name[visit.language], id) for id, veto in RUBRIC.vetoes.items()]
        visit.screen.values["rules/vetoes_off"] = "\n".join(rules.vetoes_off)
        if not visit.screen.drawn:
            visit.screen.values["rules/exempt"] = "\n".join(rules.exempt)
        return {
            self._exempt: gr.update() if visit.screen.drawn else "\n".join(rules.exempt),
            self._vetoes: gr.update(choices=vetoes, value=rules.vetoes_off),
            self._status: visit.render("rules.html", saved=False),
        }

    async def _set_exempt(self, visit: Visit, exempt: str | None) -> Updates:
        try:
            visit.check_length(exempt or "", visit.site.caps.turn_characters * 5)
            lines = GradeOptions(exempt=(exempt or "").splitlines()).exempt
        except InputError as error:
            problem = visit.text("settings.not_saved", cause=error.message(visit.language))
            return {self._status: visit.render("problems.html", problems=[problem])}
        return self._save(visit, "exempt", lines)

    async def _set_off(self, visit: Visit, vetoes: list[str] | None) -> Updates:
        ticked = GradeOptions(vetoes_off=vetoes or ()).vetoes_off
        merged = list(dict.fromkeys([*ticked, *_added_elsewhere(visit, "vetoes_off")]))
        shown: Updates = {self._vetoes: merged} if len(merged) > len(ticked) else {}
        return self._save(visit, "vetoes_off", merged) | shown

    async def _catch_up(self, visit: Visit, exempt: str | None) -> Updates:
        """Shows the lines that were added elsewhere, once they cannot get in the way of typing."""
        added = _added_elsewhere(visit, "exempt")
        if not added:
            return {}
        return {self._exempt: "\n".join(dict.fromkeys([*(exempt or "").splitlines(), *added]))}

    def _save(self, visit: Visit, name: str, shown: Sequence[str]) -> Updates:
        history = visit.site.history
        merged = list(dict.fromkeys([*shown, *_added_elsewhere(visit, name)]))
        visit.screen.values[f"rules/{name}"] = "\n".join(shown)
        history.save_rules(
            visit.owner, history.rules(visit.owner).model_copy(update={name: merged})
        )
        return {self._status: visit.render("rules.html", saved=True)}


def _added_elsewhere(visit: Visit, name: str) -> list[str]:
    """Those of the stored rules that this window has never shown, and so cannot have removed."""
    stored: list[str] = getattr(visit.site.history.rules(visit.owner), name)
    shown = visit.screen.values.get(f"rules/{name}", "")  # after a restart, none is taken away
    return [each for each in stored if each not in shown.split("\n")]
