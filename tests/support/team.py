"""A small team's calls, model-written."""

import json
from datetime import date, timedelta
from pathlib import Path

EASY = [
    ("agent", "Oh hi, is that Mr. Walsh? It's Jo at Alder Bank, about your card bill."),
    ("customer", "Yes, go on."),
    ("agent", "So, it's {n} dollars this month, and that's due on the 15th, okay?"),
    ("customer", "Okay."),
    ("agent", "Great, um, that's all then. Thanks, bye now."),
]
STIFF = [
    ("agent", "Dear valued customer, I am hereby contacting you regarding your account."),
    ("customer", "Yes, go on."),
    ("agent", "First, the balance is ${n}. Second, it is due on the 15th. Third, pay online."),
    ("customer", "Okay."),
    ("agent", "Furthermore, should you require additional assistance, kindly contact us."),
]
RUDE = [*EASY[:4], ("agent", "Are you stupid? Shut up and pay it, you idiot.")]
MONDAY = date(2026, 3, 2)


def turns(script, n=100):
    return [{"speaker": speaker, "text": text.format(n=n)} for speaker, text in script]


def as_text(script, n=100):
    return "\n".join(f"{turn['speaker'].title()}: {turn['text']}" for turn in turns(script, n))


def write(path, text):
    (path := Path(path)).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def write_lines(path, records):
    return write(path, "".join(json.dumps(record) + "\n" for record in records))


def write_team(folder, week=0, **scripts):
    """A folder for each agent, with a call for each of their scripts."""
    for agent, own in scripts.items():
        for number, script in enumerate(own):
            day = MONDAY + timedelta(days=7 * week + number % 5)
            write(Path(folder, agent, f"{day}_{number}.txt"), as_text(script, 100 * week + number))
    return Path(folder)


def usual_team(folder):
    return write_team(folder, Ana=[EASY] * 6, Ben=[STIFF] * 6, Cy=[EASY] * 5 + [RUDE], Di=[STIFF])
