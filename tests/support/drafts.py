"""Documents and calls to draft from, all model-written, and a model's draft of one of them."""

from pathlib import Path

SOURCES = Path(__file__).parents[1] / "ringtrue" / "drafting" / "sources"


def point(text, say="", ask=""):
    return {"text": text, "say": say, "ask": ask, "press": "", "yes_no": "open", "heard": ""}


WRITTEN = {
    "scene": "notification",
    "title": "Check-up due",
    "company": "Brightside Dental",
    "agent_name": "Maria",
    "brief": "You are Maria at Brightside Dental. Book a patient's check-up.",
    "faq": "",
    "terms": [],
    "facts": [point("The check-up costs $85.", "It's eighty-five dollars.", "How much is it?")],
    "concerns": [point("Parking is free.", ask="Where do I park?")],
    "angles": [],
    "remedy": "",
    "purpose": "It's about your check-up.",
    "next_step": "Text a confirmation.",
    "customer_name": "",
    "file": [],
    "situation": "I work mornings.",
    "details": [{"asked": "When did you last come?", "say": "I last came a year ago."}],
    "lines": [{"kind": "busy", "line": "I'm at work."}],
}
