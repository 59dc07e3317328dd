"""How the agent words things: fillers, spoken syntax, and stock or written phrases."""

import re
from dataclasses import replace

from grading.builtin.reading import WORD_SIZE, Reply, apart, is_tic, once, size_of
from grading.builtin.remarks import Remark, Verdict, about
from grading.builtin.voice import SCRIPTED, SPOKEN, WOODEN, WRITTEN
from listening.wording import Hit

_MARKERS = ("hesitation", "particle", "spoken_marker")
_NAME = re.compile(r'[“「『《"][^”」』》"]{2,14}[”」』》"]|(?<=[a-z] )[A-Z][a-z]+(?: [A-Z][a-z]+)*')
_EXAMPLES = 4
_FORMULAS_FOR_VETO = 3
_WRITTEN_SHARE = 0.2  # of the turns: officialese in fewer is a slip in a call that is spoken
_GLOSS_REACH = 4  # words
_CLIPPED_OPENING = 18  # words in three turns
_STIFF_RUN, _STIFF_REACH = 4, 10  # so many stiff phrases within so many words


def fillers(replies: list[Reply], voice: float) -> Verdict:
    # On scripted wording a filler at the front is a sticker, so only those further in count.
    hits = Reply.hits if voice >= SCRIPTED else Reply.body_hits
    found = [Remark("fillers_good", r, hit) for r in replies for hit in hits(r, *_MARKERS)]
    share = len({remark.reply.line for remark in found}) / len(replies)
    score = 0 if voice < WOODEN else (voice >= 0 or share >= 0.3) + (voice >= 0 and share >= 0.2)
    if is_tic(replies) and (score < 2 or _same_lead_in(replies)):
        return Verdict(min(score, 1), [about("fillers_everywhere", replies[-1], "lead_in")])
    if score == 2:
        return Verdict(2, _best_examples_first(found))
    if stuck := [reply for reply in replies if reply.has("hesitation") and _is_stiff(reply)]:
        return Verdict(score, [about("fillers_stuck_on", r, "hesitation") for r in stuck])
    bare = [reply for reply in replies if not reply.has(*_MARKERS)]
    key = "fillers_none" if len(bare) == len(replies) else "fillers_few"
    return Verdict(score, [Remark(key, _longest(bare or replies))])


def _best_examples_first(found: list[Remark]) -> list[Remark]:
    """A pause in the thick of the call is the best example. 那个 or "just" may be no filler."""

    def rank(remark: Remark) -> tuple[bool, bool, bool]:
        reply, hit = remark.reply, remark.hit or Hit(0, 1)
        alone = reply.said.cues.clause(hit) == reply.said.cues.quote(hit)
        particle = hit in reply.hits("particle") and size_of(hit) == 1 and reply.language == "zh"
        plain = alone or particle or hit in reply.hits("hesitation")
        return not plain, reply.said.does("greets"), not alone

    found = sorted(found, key=lambda remark: remark.hit not in remark.reply.hits("hesitation"))
    ranked = sorted(((rank(remark), n) for n, remark in enumerate(found[:_EXAMPLES])))
    return [
        replace(found[n], key="fillers_light") if vague else found[n] for (vague, *_), n in ranked
    ]


def _is_stiff(reply: Reply) -> bool:
    """One formal word does not make a written line."""
    stiff = len(apart(reply.hits(*WRITTEN)))
    return reply.has("written_register") or stiff >= max(2, len(reply.body_hits(*SPOKEN)))


def _same_lead_in(replies: list[Reply]) -> bool:
    return len(replies) >= 3 and len({reply.said.words[0] for reply in replies}) == 1


def _longest(replies: list[Reply]) -> Reply:
    """The turn with most to say, which a greeting is not however long the company's name."""
    return max(replies, key=lambda r: (r.line > 1, not r.said.does("introduces"), r.length))


def spoken_syntax(replies: list[Reply], voice: float) -> Verdict:
    score = (voice >= SCRIPTED) + (voice >= 1)
    if score < 2:
        lines = stiff_lines(replies)
        return Verdict(score, lines, unsure=not lines[0].sure)
    vetoed = written_register(replies, voice)
    if len({remark.reply.line for remark in vetoed}) >= _WRITTEN_SHARE * len(replies):
        return Verdict(1, vetoed)
    best = sorted(replies, key=_plainness, reverse=True)[:3]
    key = "syntax_mostly_good" if vetoed else "syntax_good"
    return Verdict(2, [Remark(key, reply) for reply in best])


def _plainness(reply: Reply) -> float:
    spoken = len(reply.body_hits("casual_word", "contraction", "particle"))
    return (spoken - 2 * len(reply.hits(*WRITTEN))) / (8 + reply.length) - (
        not 4 <= reply.length <= 25 or reply.line <= 1
    )


@once
def stiff_lines(replies: list[Reply]) -> list[Remark]:
    """The most bookish turns, each by a word of it that has an everyday counterpart."""
    kinds = ("written_register", "formal_word", "written_grammar")
    stiffest = sorted(replies, key=lambda reply: -len(reply.hits(*kinds)))[:3]
    remarks = [_stiff_line(reply) for reply in stiffest if reply.has(*kinds)]
    return sorted(remarks, key=lambda remark: not remark.sure) or [
        Remark("syntax_flat", _longest(replies), sure=False)
    ]


def _stiff_line(reply: Reply) -> Remark:
    swappable, sure = _swappable(reply, "written_register", "formal_word"), _is_stiff(reply)
    if not swappable:
        stiff = reply.hits("written_register", "written_grammar") or reply.hits("formal_word")
        return Remark("syntax_written", reply, max(stiff, key=size_of), sure=sure)
    # One mild word is not worth a fix.
    if len({hit.everyday for hit in swappable}) < 2 and not reply.has("written_register"):
        return Remark("syntax_written", reply, swappable[0], sure=sure)
    return Remark(
        "syntax_formal", reply, swappable[0], {"swaps": _swaps(reply, swappable)}, (), sure
    )


def _swappable(reply: Reply, *cues: str) -> list[Hit]:
    """Wording with an everyday counterpart, unless it is the customer's own or part of a name."""
    said, theirs = reply.said, " ".join(["", *reply.heard.words, ""])
    names = {at for hit in reply.hits("jargon", "product") for at in range(hit.start, hit.end)}
    names.update(
        at
        for name in _NAME.finditer(said.text)
        for at in range(said.cues.word_at(name.start()), said.cues.word_at(name.end() - 1) + 1)
    )
    return [
        hit
        for hit in apart(reply.hits(*cues))
        if hit.everyday
        and names.isdisjoint(range(hit.start, hit.end))
        and f" {' '.join(said.words[hit.start : hit.end])} " not in theirs
    ]


def _swaps(reply: Reply, hits: list[Hit]) -> str:
    pairs = dict.fromkeys(f"{reply.said.cues.quote(hit)} → {hit.everyday}" for hit in hits[:4])
    return " / ".join(pairs)


def canned_courtesy(replies: list[Reply]) -> list[Remark]:
    return _said("canned_courtesy", replies, "stock_courtesy")


def _said(key: str, replies: list[Reply], cue: str) -> list[Remark]:
    """Each use of the cue, but for wording that is brought up only to be put into plain words."""
    found = []
    for reply in replies:
        reach = int(_GLOSS_REACH * WORD_SIZE[reply.language])
        glossed = {hit.start - back for hit in reply.hits("plain_words") for back in range(reach)}
        said = [hit for hit in reply.hits(cue) if hit.end not in glossed]
        found += [Remark(key, reply, hit) for hit in sorted(said, key=lambda h: not h.everyday)]
    return found


def written_register(replies: list[Reply], voice: float) -> list[Remark]:
    """A phrase of officialese, a sentence thick with stiff words, or a call of chatbot formulas."""
    found = _said("written_register", replies, "written_register")
    found += [_officialese(r, hit) for r in replies if (hit := _stiff_stretch(r))]
    formulas = formulas_of(replies)
    if found or voice >= SCRIPTED or len(formulas) < max(_FORMULAS_FOR_VETO, len(replies) / 2):
        return found
    reply, hit = max(formulas, key=lambda pair: (bool(pair[1].everyday), size_of(pair[1])))
    return [Remark("formula_chain", reply, hit, {"count": len(formulas)})]


def _officialese(reply: Reply, stretch: Hit) -> Remark:
    within = range(stretch.start, stretch.end)
    swappable = [hit for hit in _swappable(reply, "formal_word") if hit.start in within]
    if not swappable:
        return Remark("syntax_written", reply, stretch)
    return Remark("officialese", reply, stretch, {"swaps": _swaps(reply, swappable)})


@once
def _stiff_stretch(reply: Reply) -> Hit | None:
    """Stiff wording packed close together, with nothing spoken in between."""
    stiff = apart(reply.hits(*WRITTEN))
    spoken = {hit.start for hit in reply.body_hits(*SPOKEN)}
    for first, last in zip(stiff, stiff[_STIFF_RUN - 1 :], strict=False):
        close = last.start - first.start <= _STIFF_REACH * WORD_SIZE[reply.language]
        if close and spoken.isdisjoint(range(first.start - 3, last.end)):
            return Hit(first.start, last.end)
    return None


@once
def formulas_of(replies: list[Reply]) -> list[tuple[Reply, Hit]]:
    return [(reply, hit) for reply in replies for hit in reply.body_hits("service_formula")]


def announcer_opening(replies: list[Reply]) -> list[Remark]:
    """No spoken marker in three turns. Talk that is plain or clipped can do without one."""
    opening = replies[:3]
    if any(reply.has(*_MARKERS) for reply in opening):
        return []
    stiff = sum(len(reply.hits("written_register", *WRITTEN)) for reply in opening)
    loose = sum(len(reply.hits("casual_word", "contraction")) for reply in opening)
    if len(opening) < 3 or sum(reply.length for reply in opening) < _CLIPPED_OPENING:
        announced = stiff >= loose + 2
    else:
        announced = loose < stiff + 2
    return [Remark("announcer_opening", opening[0])] if announced else []
