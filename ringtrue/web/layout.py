"""Puts the tabs together, and keeps them in the visitor's language."""

from typing import Any
from urllib.parse import urlsplit

import gradio as gr

from ringtrue.settings import ROLES
from ringtrue.web.endpoint import add_endpoint
from ringtrue.web.hands_free.switchboard import Switchboard
from ringtrue.web.identity import is_token, new_token
from ringtrue.web.listener_panel import ListenerPanel
from ringtrue.web.other_windows import OtherWindows
from ringtrue.web.page import Page, as_update
from ringtrue.web.roles import VisitorRoles, awaited, chosen, key_is_gone
from ringtrue.web.site import Site
from ringtrue.web.tabs.compare import CompareTab
from ringtrue.web.tabs.history import HistoryTab
from ringtrue.web.tabs.practise import PractiseTab
from ringtrue.web.tabs.scenarios import ScenariosTab
from ringtrue.web.tabs.score import ScoreTab
from ringtrue.web.tabs.settings import SettingsTab
from ringtrue.web.tabs.watch import WatchTab
from ringtrue.web.visit import Updates, Visit
from ringtrue.work.checking import describe_role

_FONTS = ["system-ui", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", "sans-serif"]
_COLOURS = {
    "body_background_fill": "page",
    "body_text_color": "ink",
    "body_text_color_subdued": "muted",
    "background_fill_primary": "card",
    "background_fill_secondary": "soft",
    "block_background_fill": "card",
    "block_title_text_color": "muted",
    "border_color_primary": "line",
    "input_background_fill": "card",
    "input_border_color": "line",
    "input_border_color_focus": "accent",
    "input_placeholder_color": "muted",
    "button_primary_background_fill": "accent",
    "button_primary_background_fill_hover": "ink",
    "button_primary_text_color": "card",
    "button_secondary_background_fill": "accent-soft",
    "button_secondary_background_fill_hover": "line",
    "button_secondary_text_color": "ink",
    "button_cancel_background_fill": "bad-soft",
    "button_cancel_background_fill_hover": "line",
    "button_cancel_text_color": "bad",
}
THEME = gr.themes.Base(
    primary_hue="teal",
    neutral_hue="stone",
    radius_size="lg",
    font=[gr.themes.Font(name) for name in _FONTS],
    font_mono=[gr.themes.Font("ui-monospace"), gr.themes.Font("monospace")],
).set(
    color_accent="var(--rt-accent)",
    input_border_width="1px",
    button_large_text_size="15px",
    **{
        name + mode: f"var(--rt-{colour})"
        for name, colour in _COLOURS.items()
        for mode in ("", "_dark")
    },
)


def build(site: Site, switchboard: Switchboard) -> gr.Blocks:
    app = gr.Blocks(title="Ringtrue", analytics_enabled=False)
    with app:
        page = Page(site)
        with gr.Row(elem_id="top"):
            masthead = page.panel("masthead")
            page.language.render()
            theme = page.button("page.theme", size="sm", elem_id="theme")
        notices = page.panel("notices")
        listener = ListenerPanel(page)
        with page.tabs.render():
            practise, watch, score = PractiseTab(page, switchboard), WatchTab(page), ScoreTab(page)
            compare, scenarios = CompareTab(page), ScenariosTab(page)
            history, settings = HistoryTab(page), SettingsTab(page)
        footer = page.panel("footer")
        page.download.render()
        other_windows = OtherWindows(page)

        async def frame(visit: Visit) -> Updates:
            asks = [key_is_gone(visit, name).message(visit.language) for name in awaited(visit)]
            return {
                masthead: visit.render("masthead.html", name="" if site.public else visit.owner),
                notices: visit.render("notices.html", asks=asks),
                footer: visit.render("footer.html", public=site.public, addresses=_hosts(visit)),
            }

        page.refresh(frame, [], [masthead, notices, footer])
        practise.listen(history.list, history.card.panel)
        returned = other_windows.returned
        listener.listen()
        watch.listen(returned)
        score.listen()
        compare.listen(returned)
        theme.click(None, js="() => ringtrue.toggleTheme()", api_visibility="private")
        triggers = [_arrival(app, page).then, page.language.input, *settings.listen(returned)]
        triggers += [*scenarios.listen(), *history.listen(), *other_windows.listen()]
        arrived, *_ = _refresh_on(triggers, page)
        arrived.then(None, page.token, js="(token) => ringtrue.arrive(token)")
        add_endpoint(site)
    return app


def _hosts(visit: Visit) -> list[str]:
    """Where the visitor's call text goes."""
    roles = VisitorRoles(visit)
    checks = [describe_role(roles, role, chosen(visit, role), visit.language) for role in ROLES]
    addresses = [check.sends_to for check in checks if check.ok and check.sends_to]
    return list(dict.fromkeys(urlsplit(address).netloc for address in addresses))


def _arrival(app: gr.Blocks, page: Page) -> Any:
    """Gives a new visitor a token. The browser says which language they read."""

    async def arrive(token: object, language: str) -> tuple[object, str]:
        return token if is_token(token) else new_token(), language

    both = [page.token, page.language]
    js = "(token) => [token, ringtrue.restore()]"
    return app.load(arrive, both, both, js=js, api_visibility="private", show_progress="hidden")


def _refresh_on(triggers: list[Any], page: Page) -> list[Any]:
    """One request redraws every tab, since each request costs the visitor a round trip."""

    async def refresh(visit: Visit, *values: Any) -> Updates:
        given = dict(zip(inputs, values, strict=True))
        updates: Updates = {}
        failure = None
        for handler, wanted, _ in page.refreshers:
            try:
                updates |= await handler(visit, *(given[control] for control in wanted))
            except Exception as error:  # one tab's fault must not leave the others blank
                failure = failure or error
        for control, keys in page.texts.items():
            update = as_update(updates.get(control, gr.update()))
            updates[control] = update | {name: visit.text(key) for name, key in keys.items()}
        visit.screen.drawn = True
        if failure:
            visit.show(updates)
            raise failure
        return updates

    drawn = [control for _, _, outputs in page.refreshers for control in outputs]
    # They are read so that a value which has not changed is not sent back, over a click.
    switches = [each for each in drawn if isinstance(each, gr.Checkbox | gr.CheckboxGroup)]
    read = [control for _, wanted, _ in page.refreshers for control in wanted]
    inputs = list(dict.fromkeys([*read, *switches]))
    outputs = list(dict.fromkeys([*drawn, *page.texts]))
    events = [page.on(on, refresh, inputs, outputs, trigger_mode="always_last") for on in triggers]
    for event in events:
        event.then(None, page.language, js="(language) => ringtrue.useLanguage(language)")
    return events
