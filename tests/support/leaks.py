"""A call with personal data in it, and a search for that data."""

import gzip
import re
from base64 import b64decode
from pathlib import Path

PHONE = "13812345678"
CALL = """Agent: Hi, it's Jo at Alder Bank, about the $1,250.00 due on 2024-11-05. Which card?
Customer: It's 4111 1111 1111 1111.
Agent: Firstly, I have charged 4111 1111 1111 1111, and secondly I will write to jo@example.com.
Customer: Or ring me, it's four one five
Agent: Mm-hm.
Customer: five five five, oh one four two.
"""
_PERSONAL = (PHONE, "13987654321", "4111 1111", "jo@example", "four one five", "oh one four two")


def unpacked(html):
    """A review's report holds its scorecards compressed."""
    return re.sub(r"H4sI[\w+/]{40,}=*", lambda x: gzip.decompress(b64decode(x[0])).decode(), html)


def leaks(*places):
    """What is personal in these texts, or in the names and bytes of the files in these folders."""
    texts = [place for place in places if isinstance(place, str)]
    for folder in (place for place in places if isinstance(place, Path)):
        for path in folder.rglob("*"):
            held = path.read_bytes().decode(errors="replace") if path.is_file() else ""
            texts.append(f"{path.name}: {held}")
    return [
        (each, text[:40]) for text in map(unpacked, texts) for each in _PERSONAL if each in text
    ]
