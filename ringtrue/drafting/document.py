"""Taking a call script, an FAQ or a product sheet apart, by its headings, marks and tables."""

import re
from collections.abc import Iterator
from itertools import groupby

from calls import Call, Scene, Turn, detect_language, spoken_length
from grading.builtin.scene import infer_scene
from listening.gist import sentences_of
from ringtrue.drafting.advice import figure_count
from ringtrue.drafting.material import (
    LIKELY,
    WORDING,
    Exchange,
    Material,
    Statement,
    chance,
    is_question,
    pattern,
)
from ringtrue.render.texts import text

_MOST_LINES = 600  # a scenario is full long before
_LONGEST_LINE = 2000
_LONGEST_HEADING = {"zh": 16, "en": 8}
_ASKED = ("questions", "objections")  # sections in which it is the customer who speaks first
_LABELLED = re.compile(r"([^:：。，,!?！？\"“]{1,40}?)\s*(?:：|:(?!//)(?:(?<!\d:)|(?!\d)))\s*(.*)")
_HEADING = re.compile(
    r"#{1,6}\s*(.+)|[【\[]([^】\]]+)[】\]]|\*\*([^*]+)\*\*|[=—-]{2,}(.+?)[=—-]{2,}"
)
_TABLE_RULE = re.compile(r"[\s|:=_*—-]+")


class _Row(str):
    """A line made of a table's row with several columns."""


def _mark(kind: str) -> re.Pattern[str]:
    """Such as "Q3.", "客户：" or "【答】"."""
    names = rf"(?:{WORDING[kind]})\s?[\d一二三四五六七八九十]{{0,2}}"
    return pattern(
        rf"(?:[【\[]{names}[】\]][:：]?|{names}\s?[:：]|{names}(?<![a-z]{{2}})[.、)．])\s*"
    )


def _named(group: str, words: str, *, whole: bool = False) -> str:
    """The first entry of a group of wording.yaml that the words fit."""
    for name, source in WORDING[group].items():
        if (pattern(source).fullmatch if whole else pattern(source).search)(words.strip()):
            return str(name)
    return ""


def _plain(line: str) -> str:
    line = re.sub(r"\*\*|`|^#+\s*|^\*(?=\S.*\*$)|(?<=[^\s*])\*$", "", line.strip())
    line = re.sub(r"^【([^】]{1,12})】[:：]?(?=\s*\S)", r"\1：", line)
    return pattern(rf"^{WORDING['numbering']}{{1,2}}").sub("", line).strip()


def has_parts(document: str) -> bool:
    """Whether it is laid out as a document is, and not only as turns of a call."""
    signs, labels = 0, []
    for line in _lines(document):
        plain = _plain(line)
        heading = spoken_length(plain) <= 8 and not _LABELLED.fullmatch(plain.rstrip(":："))
        heading &= not plain.endswith(tuple(".。?？!！"))
        signs += bool(_mark("question").match(plain) or (heading and _named("sections", plain)))
        if labelled := _LABELLED.fullmatch(plain):
            labels.append(re.sub(r"[\W\d]", "", labelled[1]))
    # Speakers come back, and a sheet's labels do not.
    return signs >= 2 or len(set(labels)) > max(3, len(labels) * 0.7)


def from_document(document: str, scene: Scene | None) -> Material:
    reader = _Reader(Material(detect_language(document), "sales"))
    for line in _lines(document):
        reader.read(line)
    material = reader.material
    material.statements = [x for each in material.statements for x in _placed(each, material)]
    material.scene = scene or _scene(material, reader.title)
    title = pattern(WORDING["kind_of_document"]).sub("", reader.title)
    material.title = material.title or " ".join(title.split()).strip(" :：|·—–-《》")
    return material


def _placed(statement: Statement, material: Material) -> list[Statement]:
    """An order to staff, such as "Never…" or "Always finish by…", goes where it belongs."""
    section, parts = statement.section, sentences_of(statement.text)
    if section == "banned" and not pattern(WORDING["forbids"]).search(statement.text):
        return [Statement(text("draft.banned", material.language, words=statement.text), section)]
    # Under these headings, "Do not eat beforehand" is said to the customer.
    if section in ("banned", "required", "benefits", "main", "table"):
        return [statement]
    forbids = pattern(WORDING["forbids"]).search
    places = [
        _named("orders", each) or ("banned" if section == "skip" and forbids(each) else section)
        for each in parts
    ]
    if set(places) <= {section}:
        return [statement]
    must = pattern(WORDING["orders"]["required"])
    return [Statement(must.sub("", x), place) for x, place in zip(parts, places, strict=True)]


def _scene(material: Material, title: str) -> Scene:
    said = [each for each in material.statements if each.section not in ("skip", "banned")]
    scripted = any(chance(each.text, "introduces") >= LIKELY for each in said[:6])
    named = _named("scenes", title)
    if named and (named != "inquiry" or material.exchanges):
        return named  # type: ignore[return-value]
    if not scripted:
        return "inquiry" if len(material.exchanges) > len(said) else "sales"
    if any(each.section == "objections" for each in material.exchanges):
        return "sales"
    return infer_scene(Call(turns=[Turn(speaker="agent", text=each.text) for each in said[:12]]))


def _lines(document: str) -> Iterator[str]:
    """With each table written out as the lines that it stands for."""
    lines = (line[:_LONGEST_LINE] for line in document.splitlines()[: 3 * _MOST_LINES])
    rows = [_cells(line) for line in lines if not _TABLE_RULE.fullmatch(line) or not line.strip()]
    for is_table, group in groupby(rows[:_MOST_LINES], lambda cells: len(cells) > 1):
        block = list(group)
        yield from _table(block) if is_table else (cells[0] for cells in block)


def _cells(line: str) -> list[str]:
    if line.count("|") >= 2 or " | " in line.strip()[:40]:
        return [cell.strip(" *") for cell in line.strip().strip("|").split("|")]
    cells = [cell.strip() for cell in line.split("\t")]
    first = next(filter(None, cells), "")
    marked = not _plain(f"{first} ") or first.endswith((":", "：")) or sum(map(bool, cells)) < 2
    return [" ".join(cells).strip()] if marked else cells


def _table(rows: list[list[str]]) -> Iterator[str]:
    width = max(map(len, rows))
    rows = [row + [""] * (width - len(row)) for row in rows]
    kinds = [_named("columns", cell, whole=True) if len(cell) < 30 else "" for cell in rows[0]]
    used = [at for at, kind in enumerate(kinds) if kind != "number"] or [0]
    headed = len(rows) > 1 and (len(used) > 2 or any(kinds[at] for at in used[1:]))
    for row in rows[headed:]:
        first, *rest = (row[at] for at in used)
        if headed and "answers" in kinds:
            asked = "asks" in kinds
            yield f"Q: {row[kinds.index('asks')]}" if asked else f"## {first}"
            yield f"A: {row[kinds.index('answers')]}"
        elif is_question(first) and len(rest) == 1:
            yield from (f"Q: {first}", f"A: {rest[0]}")
        else:
            chinese = detect_language("".join(rows[0] + row)) == "zh"
            names = [rows[0][at] if headed and len(used) > 2 else "" for at in used[1:]]
            # "1节" needs no "节数" before it.
            cells = [
                cell if chinese and cell[-1] in name else f"{name} {cell}".strip()
                for name, cell in zip(names, rest, strict=True)
                if cell
            ]
            value = ("，" if chinese else ", ").join(cells)
            line = f"{first}{'：' if chinese else ': '}{value}" if first else value
            yield _Row(line) if len(cells) > 1 else line


class _Reader:
    def __init__(self, material: Material) -> None:
        self.material = material
        self.title = ""
        self._begun = False
        self._section = self._heading = ""
        self._open: Exchange | None = None  # whose reply may go on in the next line

    def read(self, line: str) -> None:
        plain = _plain(line)
        if not spoken_length(plain):
            self._open = self._open if self._open and not self._open.agent else None
            return
        first, self._begun = not self._begun, True
        if self._is_short(plain) and pattern(WORDING["dated"]).match(plain):
            return
        if self._take_marked(plain) or self._take_reported(plain):
            return
        if (
            first
            and self._is_short(plain, 2)
            and not _LABELLED.fullmatch(plain.replace(":", "", 1))
        ):
            self.title = plain
            self._section = "questions" if _named("sections", plain) == "questions" else ""
        elif not (self._take_question(plain) or self._take_heading(line.strip(), plain)):
            section = self._section
            if isinstance(line, _Row) and section in ("", "main", "required"):
                self._section = "table"
            self._take_text(plain, listed=plain != line.strip())
            self._section = section if self._section == "table" else self._section

    def _is_short(self, words: str, times: int = 1) -> bool:
        most = _LONGEST_HEADING[self.material.language] * times
        return spoken_length(words) <= most and not words.endswith(tuple('.。!！?？;；"”'))

    def _ask(self, customer: str, reply: str, section: str) -> None:
        self._open = Exchange(customer.strip(' "“”「」'), section=section)
        self.material.exchanges.append(self._open)
        if reply:
            self._say(_mark("agent").sub("", reply, 1) if _mark("agent").match(reply) else reply)

    def _say(self, words: str, label: str = "") -> None:
        if self._open:
            self._open.agent = f"{self._open.agent}\n{words}".strip()
        else:
            self.material.statements.append(Statement(words, self._section, label))

    def _take_marked(self, line: str) -> bool:
        if mark := _mark("agent").match(line):
            self._open = self._open if self._open and not self._open.agent else None
            if said := line[mark.end() :]:
                self._say(said)
            return True
        asked = _mark("question").match(line)
        if not (mark := asked or _mark("customer").match(line)) or mark.end() == len(line):
            return False
        said, *reply = re.split(r"(?:\bA\d?|\bAnswer|答)[:：]", line[mark.end() :], maxsplit=1)
        section = self._section if self._section in _ASKED or not asked else "questions"
        self._ask(said, "".join(reply).strip(), section)
        return True

    def _take_reported(self, line: str) -> bool:
        for source in WORDING["reported"]:
            if found := pattern(source).fullmatch(line):
                said, section = found[1], self._section if self._section in _ASKED else "branch"
                if about := pattern(WORDING["about"]).fullmatch(said):
                    said = text("draft.what_about", self.material.language, name=about[1])
                self._ask(said[0].upper() + said[1:], found[2] or "", section)
                return True
        if found := pattern(WORDING["branch"]).fullmatch(line):
            unhappy = _named("sections", line[: found.start(1)]) == "remedy"
            self._ask("", found[1], "remedy" if unhappy else "branch")
            self._section = "" if self._section == "remedy" else self._section
        elif found := pattern(WORDING["arrow"]).fullmatch(line):
            if self._section not in _ASKED and not is_question(found[1]):
                return False
            self._ask(found[1], found[2], self._section if self._section in _ASKED else "questions")
        return bool(found)

    def _take_question(self, line: str) -> bool:
        """One with no mark, which in a script may as well be the agent's."""
        first, *rest = sentences_of(line)
        if self._open and not self._open.agent:
            return False
        quoted = line[0] in '"“「' and self._section == "objections"
        if quoted and not self._open:
            self._ask(line, "", self._section)
            return True
        theirs = self._section in _ASKED or (
            self._section in ("", "main") and chance(first, "customer") > chance(first, "agent")
        )
        if not (theirs and first.rstrip('"”').endswith(("?", "？"))):
            return False
        if rest and is_question(rest[-1]) and spoken_length(line) <= 30:
            first, rest = line, []
        self._ask(first, " ".join(rest), self._section if self._section in _ASKED else "questions")
        return True

    def _take_heading(self, line: str, plain: str) -> bool:
        marked = _HEADING.fullmatch(line) or _HEADING.fullmatch(plain)
        words = plain.strip("【】[]=—-:： ")
        if _LABELLED.fullmatch(words) or not (marked or self._is_short(plain)):
            return False
        section, bullet = _named("sections", words), line[0] in "-*•·●★☆✓✔√■◆▪►"
        numbered = re.match("[一二三四五六七八九十]+、", line)
        shown = marked or numbered or plain.endswith((":", "：")) or words.isupper()
        awaited = self._open and not self._open.agent
        if not shown and (bullet or figure_count(words) or awaited):
            return False
        if self._section == "objections" and section in ("", "main") and not awaited:
            self._ask(words, "", "objections")
        elif self._section == "remedy" and not (shown or section):
            return False
        elif shown or section:
            self._open, self._heading = None, "" if section else words
            within = self._section == "questions" and section in ("", "main")
            self._section = "questions" if within else section
        else:
            return False
        return True

    def _take_text(self, line: str, *, listed: bool) -> None:
        labelled = _LABELLED.fullmatch(line)
        label, value = labelled.groups() if labelled else ("", "")
        if self._open and (not self._open.agent or not (label or (self._section == "" and listed))):
            self._say(line)
            return
        self._open = None
        if not value or not self._is_short(label):
            self._say(line)
        elif kind := _named("labels", label, whole=True):
            if kind != "skip":
                setattr(self.material, "title" if kind == "product" else kind, value[:80])
        elif (section := _named("sections", label)) not in ("", "main"):
            self.material.statements.append(Statement(value, section))
            self._section = section if section in ("opening", "closing") else self._section
        elif self._section in _ASKED:
            self._ask(label, value, self._section)
        else:
            spoken = (
                value[0] in '"“「' or chance(value, "greets", "introduces", "purpose") >= LIKELY
            )
            self._say(value if spoken else line, "" if spoken else label)
