from pathlib import Path
from random import Random

import pytest

from calls import InputError
from grading.checks import checks_from, read_checks, written

CLEAN = """\
version: 1
must_say:
  - This call is recorded.
  - id: rate
    text: 年化利率是 7.2%
must_not_say:
  - Returns are guaranteed.
questions:
  - Did the agent confirm the name?
"""


def read(text, encoding="utf-8"):
    Path("checks.yaml").write_bytes(text.encode(encoding))
    return read_checks(Path("checks.yaml"))


def test_version_1_is_read_whole():
    assert [tuple(dict(check).values()) for check in read(CLEAN)] == [
        ("say-7a23ad46", "must_say", "This call is recorded."),
        ("rate", "must_say", "年化利率是 7.2%"),
        ("not-ca384379", "must_not_say", "Returns are guaranteed."),
        ("ask-3e22502a", "question", "Did the agent confirm the name?"),
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("version: 1\n", "# ours\n---\n"),
        ("version: 1", 'version: "1"'),
        (CLEAN, f"```yaml\n{CLEAN}```\n"),
        ("  - ", "  -"),
        ("  - ", "  – "),
        ("  ", "\t"),
        ("  ", "\u3000"),
        (":", "："),
        ("must_not_say", "Must not say"),
        ("must_say", "必须说"),
        ("Returns are guaranteed.", '"Returns are guaranteed."  # never'),
        ("Returns are guaranteed.", "“Returns are guaranteed.”"),
        ("Returns are guaranteed.", "Returns are guaranteed.  # never"),
        ("Returns are guaranteed.", ">\n    Returns are\n    guaranteed."),
        ("Returns are guaranteed.", "Returns are\n    guaranteed."),
        ("\n  - Returns are guaranteed.", " Returns are guaranteed."),
        ("\n  - Returns are guaranteed.", " [Returns are guaranteed.]"),
        ("guaranteed.\n", "guaranteed.\n  -\n  - returns are GUARANTEED\n"),
        ("id: rate\n    text: 年化利率是 7.2%", "{id: rate, text: 年化利率是 7.2%}"),
        ("id: rate\n    text: 年化利率是 7.2%", "{text: 年化利率是 7.2%, id: rate}"),
        ("id: rate\n    text: 年化利率是 7.2%", "text: 年化利率是 7.2%\n    id: rate"),
    ],
)
def test_a_file_as_people_type_it_gives_the_same_checks(old, new):
    assert read(CLEAN.replace(old, new)) == read(CLEAN)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_notepads_encodings(encoding):
    assert read(CLEAN, encoding) == read(CLEAN)


@pytest.mark.parametrize(
    "sentence",
    ["Warning: capital at risk", "Press # to end", "[name], hello", "*Free* gift", "No", "0800",
     '"Guaranteed" returns', "It's 5% off & more"],
)  # fmt: skip
def test_a_sentence_needs_no_quotes(sentence):
    assert read(f"must_say:\n  - {sentence}\n")[0].text == sentence


def test_any_checks_are_written_and_read_back():
    random = Random(0)
    for _ in range(100):
        said = ["".join(random.choices("a 好:#'\"\\-{[：“”", k=8)) + str(n) for n in range(4)]
        checks = checks_from(
            {"must_say": [said[0], {"id": "编号 1", "text": said[1]}], "questions": said[2:]}
        )
        assert read(written(checks)) == checks


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no checks"),
        ("must_say:\nquestions:\n", "no checks"),
        ("This call is recorded.", "Expected the headings"),
        ("- This call is recorded.", "Expected the headings"),
        ("version: 2\nmust_say: [a]", "version: 2 is not a format"),
        ("must_sya: [a]", "Did you mean `must_say`?"),
        ("colour: [a]", "Unknown heading `colour`"),
        ("must_say: [a]\nmust_say: [b]", "Line 2 repeats `must_say`"),
        ("must_say:\n  One thing.\n  Another thing.\n", "Line 2 cannot be read"),
        ("must_say:\n  - One thing.\n  Another thing.\n", "cannot be read"),
        ("must_say:\n  - One thing.\n    - Another thing.\n", "Line 3 cannot be read"),
        ("must_say:\n  - id: a\n", "must_say[1] is not a sentence"),
        ("must_say:\n  - id: a\n    text:\n", "must_say[1] is not a sentence"),
        ("must_say:\n  - ???\n", "has no words"),
        ("must_say:\n  - " + "word " * 80, "over 300 characters"),
        ("must_say: [{id: a, text: b}, {id: a, text: c}]", "Two checks have the id “a”"),
        ("must_say: [{id: '=a', text: b}]", "not a usable id"),
        ("must_say: [Hello.]\nmust_not_say: [hello]", "both required and forbidden"),
        ("must_say:\n" + "".join(f"  - line {n}\n" for n in range(51)), "more than 50"),
        ("must_say: &a [*a]", "cannot be read"),
        ("must_say: " + "[" * 2000, "checks.yaml"),
        ("# " + "x" * 60_000, "Larger than 50 kB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_file_says_what_to_mend(text, message):
    with pytest.raises(InputError) as raised:
        read(text)
    assert str(raised.value).startswith("checks.yaml: ")
    assert message in str(raised.value)
    assert raised.value.zh != str(raised.value)
