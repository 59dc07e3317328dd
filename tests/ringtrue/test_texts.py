import re
from pathlib import Path
from string import Formatter

import ringtrue
from ringtrue.render.texts import all_texts


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_both_languages_fill_the_same_blanks():
    assert [key for key, words in all_texts().items() if blanks(words.zh) != blanks(words.en)] == []


def test_every_text_that_is_asked_for_exists():
    files = [
        *Path(ringtrue.__file__).parent.rglob("*.py"),
        *Path(ringtrue.__file__).parent.rglob("*.html"),
    ]
    groups = "|".join({key.partition(".")[0] for key in all_texts()})
    pattern = re.compile(rf"""["']((?:{groups})\.\w*[a-z])["']""")
    asked = {key for file in files for key in pattern.findall(file.read_text("utf-8"))}
    asked = {
        key
        for key in asked
        if not key.endswith((".html", ".db", ".css", ".js", ".json", ".jsonl", ".csv", ".yaml"))
    }
    assert len(asked) > 100
    assert asked - set(all_texts()) == set()
