"""One visitor, for the length of one action. Every guard is here, not in the controls."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from calls import Call, InputError, Language, RingtrueError
from calls.masking import MASKED, Mask
from grading import Check, GradeOptions
from personas import Scenario, parse_scenario
from ringtrue.history import Entry, Remembered
from ringtrue.privacy import open_mask
from ringtrue.render.markup import render
from ringtrue.render.texts import input_error, text
from ringtrue.web.caps import VISITORS_PER_ADDRESS
from ringtrue.web.choices import Choices, Privacy, Secrets
from ringtrue.web.site import Site
from ringtrue.work.reading import Reader, open_reader

Updates = dict[Any, Any]

own_scenario = lru_cache(maxsize=256)(lambda yaml: parse_scenario(yaml, "YAML"))


@dataclass
class Screen:
    """What one browser tab shows now. A slow handler looks here, so as not to draw over it."""

    language: Language = "zh"
    drawn: bool = False  # until then, the boxes that the visitor types in are filled from the store
    calls: dict[str, str] = field(default_factory=dict)  # the id in each panel, or "" for none
    values: dict[str, str] = field(default_factory=dict)  # of some controls, as last drawn


@dataclass
class Visit:
    site: Site
    owner: str
    address: str
    screen: Screen
    secrets: Secrets = field(default_factory=dict)
    show: Callable[[Updates], None] = lambda _: None  # puts an early result on the page

    @property
    def language(self) -> Language:
        return self.screen.language

    @property
    def choices(self) -> Choices:
        return self.recall("settings", Choices)

    def choose(self, choices: Choices) -> None:
        self.remember("settings", choices)

    @property
    def reader(self) -> Reader:
        """Whatever reads a visitor's calls uses this one, which masks if they asked for that."""
        return open_reader(
            self.site.settings,
            self.choices.whisper,
            mask=self.recall("privacy", Privacy).mask,
            max_seconds=self.site.caps.audio_seconds,
        )

    def mask_for(self, call: Call) -> Mask | None:
        """A call that was masked stays so, whatever Settings say by now."""
        masked = any(each.code == MASKED.code for each in call.notices)
        return open_mask(self.site.settings.home) if masked else self.reader.mask

    def text(self, key: str, /, **values: object) -> str:
        return text(key, self.language, **values)

    def render(self, template: str, /, **values: object) -> str:
        return render(template, self.language, **values)

    def refuse(self, key: str, /, **values: object) -> InputError:
        return input_error(key, **values)

    def explain(self, error: RingtrueError, upload: Path | None) -> str:
        """The visitor knows a file by its name, not by where the server put it."""
        message = error.message(self.language)
        if upload is None:
            return message
        path, name = map(self.reader.shown, (upload, upload.name))
        message = message.replace(path, name).replace(str(upload), name).replace(upload.name, name)
        return message if name in message else f"{name}: {message}"

    def find(self, entry_id: object) -> Entry | None:
        return self.site.find(self.owner, str(entry_id))

    def entry(self, entry_id: object) -> Entry:
        entry = self.find(entry_id)
        if entry is None:
            raise self.refuse("page.no_such_call")
        return entry

    def shown(self, panel: str) -> Entry | None:
        return self.find(self.screen.calls.get(panel, ""))

    def save(self, entry: Entry) -> None:
        if not self.site.reviews.save(self.owner, entry):
            self.site.history.save(self.owner, entry)

    def discard(self, upload: Path) -> None:
        if upload.resolve().is_relative_to(self.site.uploads.resolve()):  # a sample is ours
            upload.unlink(missing_ok=True)

    def recall(self, name: str, kind: type[Remembered]) -> Remembered:
        return self.site.history.recall(self.owner, name, kind)

    def remember(self, name: str, value: BaseModel) -> None:
        self.site.history.remember(self.owner, name, value)

    def scenarios(self) -> dict[str, Scenario]:
        """Their own come first, less any that is damaged. One of theirs may replace one of ours."""
        own = {}
        for id, yaml in self.site.history.scenarios(self.owner).items():
            with suppress(InputError):
                own[id] = self.playable(yaml)
        return own | self.site.catalogue.scenarios | own

    def playable(self, yaml: str) -> Scenario:
        scenario = own_scenario(yaml)
        for state in scenario.states:
            self.site.catalogue.state(state)
        return scenario

    def grade_options(self) -> GradeOptions:
        rules = self.site.history.rules(self.owner)
        return GradeOptions(None, self.language, rules.exempt, rules.vetoes_off)

    def checks(self) -> tuple[Check, ...]:
        return self.site.history.rules(self.owner).checks

    def set_checks(self, checks: tuple[Check, ...]) -> None:
        history = self.site.history
        history.save_rules(
            self.owner, history.rules(self.owner).model_copy(update={"checks": checks})
        )

    def check_length(self, words: str, cap: int) -> None:
        if len(words) > cap:
            raise self.refuse("page.too_long", length=len(words), cap=cap)

    def check_call(self, call: Call) -> None:
        caps = self.site.caps
        if len(call.turns) > caps.turns:
            raise self.refuse("page.too_many_turns", turns=len(call.turns), cap=caps.turns)
        self.check_length("".join(turn.text for turn in call.turns), caps.text_characters)
        # Keys that we do not know are kept, so they need a limit too.
        self.check_length(call.model_dump_json(), 20 * caps.text_characters)

    def check_private(self) -> None:
        """For whatever makes the server reach an address or a file that the visitor names."""
        if self.site.public:
            raise self.refuse("page.not_in_public")

    def check_calls_left(self, count: int) -> None:
        left = self._left(self._accounts("calls", self.site.caps.visitor_calls))
        if left < count:
            key = "page.few_calls_left" if left else "page.spent_calls"
            raise self.refuse(key, count=count, left=int(left))

    def requests_left(self) -> float:
        return self._left(self._request_accounts)

    @property
    def on_own_machine(self) -> bool:
        """Whether this is a private server's one user, to whom its files are open."""
        return not self.site.public and not self.owner

    def spend_calls(self, count: int = 1) -> None:
        self.check_calls_left(count)
        self._spend("calls", count, self._accounts("calls", self.site.caps.visitor_calls))

    def spend_audio(self, seconds: float) -> None:
        self._spend("audio", seconds, self._accounts("audio", self.site.caps.visitor_audio_seconds))

    def refund_audio(self, seconds: float) -> None:
        self._spend("audio", -seconds, self._accounts("audio", math.inf))

    def spend_request(self) -> None:
        self._spend("requests", 1, self._request_accounts)

    @property
    def _request_accounts(self) -> dict[str, float]:
        caps = self.site.caps
        return self._accounts("requests", caps.visitor_requests, caps.daily_requests)

    def _accounts(self, what: str, cap: float, overall: float = math.inf) -> dict[str, float]:
        # A new token costs nothing to make, so the address is charged as well.
        return {
            f"{what}/visitor/{self.owner}": cap,
            f"{what}/address/{self.address}": cap * VISITORS_PER_ADDRESS,
            what: overall,
        }

    def _left(self, accounts: dict[str, float]) -> float:
        return max(0, self.site.history.left(accounts)) if self.site.public else math.inf

    def _spend(self, what: str, amount: float, accounts: dict[str, float]) -> None:
        if self.site.public and not self.site.history.spend(amount, accounts):
            raise self.refuse(f"page.spent_{what}")
