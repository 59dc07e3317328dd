"""`/grade`, for programs that use `gradio_client`."""

import html
from itertools import islice
from typing import Any

import gradio as gr
from gradio.events import api

from calls import Call, InputError, RingtrueError, parse_scene
from grading import GradeOptions
from ringtrue.web.identity import address_of
from ringtrue.web.roles import VisitorRoles
from ringtrue.web.site import Site
from ringtrue.web.visit import Screen, Visit
from ringtrue.work.grading import judge_call
from ringtrue.work.reading import or_raise


def add_endpoint(site: Site) -> None:
    async def grade(request: gr.Request, transcript: str, scene: str = "") -> dict[str, Any]:
        """Grade how human the agent in one phone call sounds.

        Args:
            transcript: The call, as labelled lines ("Agent: ...") or as JSON with "turns".
            scene: sales, notification, inquiry or follow_up. Empty: the call's own, or inferred.
        """
        address = address_of(site, request)
        visit = Visit(site, address, address, Screen("en"))
        try:
            options = GradeOptions(scene=parse_scene(str(scene)) if scene else None)
            call = _one_call(visit, transcript)
            async with VisitorRoles(visit) as roles:
                return (await judge_call(call, roles.judge(), options)).model_dump(mode="json")
        except RingtrueError as error:
            raise gr.Error(html.escape(str(error), quote=False), print_exception=False) from None

    api(grade, api_name="grade")


def _one_call(visit: Visit, transcript: object) -> Call:
    if not isinstance(transcript, str):
        raise InputError("Send the transcript as one string: labelled lines, or JSON as text.")
    visit.check_length(transcript, visit.site.caps.text_characters)
    read = visit.reader.read_text(transcript, "transcript")
    found = [or_raise(item) for item in islice(read, 2)]
    if len(found) != 1:
        raise InputError("Send one call at a time.")
    visit.check_call(found[0])
    visit.spend_calls()
    return found[0]
