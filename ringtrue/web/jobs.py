"""Jobs on the page. A job belongs to a visitor and not to a browser tab, so it outlives a reload.

A handler starts one and returns its status. The panel that shows a status raises `follow`, and is
then redrawn from the store until the job ends.
"""

from collections.abc import Callable
from typing import Any

import gradio as gr
from markupsafe import Markup
from pydantic import BaseModel

from calls import Words
from ringtrue.render.texts import ASSETS, both_texts, words_of
from ringtrue.web.roles import awaited, key_is_gone
from ringtrue.web.visit import Updates, Visit
from ringtrue.work.jobs import Job, Work

_FRAME_SECONDS = 0.3
_LONG_JOBS = {"watch": "watch", "batch": "score", "compare": "compare"}  # and the tab of each


class _Ending(BaseModel):
    problem: Words | None = None
    wants_key: bool = False  # then the problem is over once the key has been typed again
    about: str = ""


def job_panel(name: str, *scripts: str) -> Any:
    """Like `Page.panel`, with the events `follow` and `stop`, and those of its own `scripts`."""
    code = "\n".join((ASSETS / script).read_text("utf-8") for script in ("jobs.js", *scripts))
    return gr.HTML(js_on_load=code, apply_default_css=False, elem_id=name, elem_classes="rt")


def warn_of_work_under_way(visit: Visit) -> None:
    """Settings have changed, and a long job keeps those that it began with."""
    tabs = [
        visit.text(f"{tab}.tab") for job, tab in _LONG_JOBS.items() if JobSlot(visit, job).running
    ]
    if tabs:
        gr.Warning(visit.text("job.keeps_settings", tabs=", ".join(tabs)), duration=None)


class JobSlot:
    """The place of one visitor's job of one name. It holds one at a time.

    `about` is the state of what the job would change. Once that has changed, its failure is past.
    """

    def __init__(self, visit: Visit, name: str, about: str = "") -> None:
        self._visit, self._name, self._about = visit, f"job/{name}", about
        self._key = visit.owner, self._name

    @property
    def running(self) -> Job | None:
        return self._visit.site.jobs.get(self._key)

    @property
    def problem(self) -> Words | None:
        """What ended the last job early."""
        ending = self._visit.recall(self._name, _Ending)
        past = ending.about != self._about or (ending.wants_key and not awaited(self._visit))
        return None if past else ending.problem

    def check_idle(self) -> None:
        if self.running:
            raise self._visit.refuse("job.busy")

    def start(self, label: Words, work: Work) -> Job:
        self.check_idle()
        # Stored first, since a server that is killed cannot say so afterwards.
        ending = _Ending(problem=both_texts("job.interrupted"), about=self._about)
        self._visit.remember(self._name, ending)
        job = self._visit.site.jobs[self._key] = Job(label, work)
        job.task.add_done_callback(lambda _: self._ended(job))
        return job

    def stop(self) -> None:
        if job := self.running:
            job.stop()

    def clear(self) -> None:
        """Forget what ended the last job."""
        self._visit.site.history.forget(*self._key)

    def status(self, kept: str = "") -> Markup:
        """`kept` follows a problem, to say what was not lost."""
        html = self._visit.render("job.html", job=self.running, problem=self.problem, kept=kept)
        return Markup(html.strip())

    async def follow(self, draw: Callable[[], Updates]) -> None:
        """Show `draw()` whenever the job has news. Returns when it has ended."""
        job, shown = self.running, None
        while job and not await job.wait(_FRAME_SECONDS):
            news = job.label, job.share, job.cause, job.stopping, self._visit.language
            if news != shown:
                self._visit.show(draw())
            shown = news

    def _ended(self, job: Job) -> None:
        del self._visit.site.jobs[self._key]
        if job.problem:
            asks = [words_of(key_is_gone(self._visit, name)) for name in awaited(self._visit)]
            ending = _Ending(problem=job.problem, wants_key=job.problem in asks, about=self._about)
            self._visit.remember(self._name, ending)
        else:
            self.clear()
