"""Small benchmark runs, and counts of what they asked a model."""

from collections import Counter

# One scenario with three customers, and five scenarios with one.
THREE = ("--scenario", "finance-app-feature")
FIVE = ("--scene", "follow_up", "--state", "positive")
JUDGE = ("--judge", "local:judge")


def role(request):
    fields = request.schema["properties"]
    roles = {"marks": "judge", "hang_up": "agent", "speech": "customer", "ready": "check"}
    roles["on_topic"] = "listener"
    return next(name for field, name in roles.items() if field in fields)


def asked(server):
    return Counter(map(role, server.requests))


def flat(text):
    return " ".join(text.split())
