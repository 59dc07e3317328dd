"""A loopback model that can take every role."""

import re

from tests.support.judging import verdict
from tests.support.loopback import Fault, sample

CRITIQUE = "A routine reminder to a calm customer."


def every_role(request):
    fields = request.schema["properties"]
    english = len(re.findall("[\u4e00-\u9fff]", request.messages[0]["content"])) < 20
    if "marks" in fields:
        # An unguided judge marks differently, so that a test can tell which one answered.
        reply = verdict(request.schema, 2 if "critique" in fields else 1)
        reply.get("critique", {})["context"] = CRITIQUE
        return reply
    if "hang_up" in fields:
        turn = len(request.messages) // 2
        line = (
            f"Oh, so that's point {turn} on your bill, okay?"
            if english
            else f"哎，账单第{turn}笔啊。"
        )
        return {"speech": line, "hang_up": turn >= 3}
    if "speech" in fields:
        return {"speech": "Go on, model says." if english else "模型客户在听。"}
    if "on_topic" in fields:
        return {"acts": [], "asks": "", "points": [], "on_topic": True, "answer": -1}
    return sample(request.schema)


def bot_says(words, fails_from=99):
    """A bot that hangs up at its third turn, unless it has failed by then."""

    def respond(request):
        turn = sum(each["speaker"] == "agent" for each in request.body["turns"])
        if turn >= fails_from:
            return Fault(500)
        return Fault(200, body={"text": words, "hang_up": turn >= 2})

    return respond
