"""An inquiry: whether the answer is retold in everyday words or recited."""

import re
from functools import lru_cache

from grading.builtin.reading import Reply, is_everyday, is_uncommon, once
from grading.builtin.remarks import Remark, Verdict, about
from grading.builtin.voice import SCRIPTED
from listening.wording import Hit

_BOOKISH = ("formal_word", "written_grammar")
_TERMS_FOR_VETO = 3
_EXPLANATION_WORDS = 15
_DENSE_WORDS = 50  # a longer turn has a learned word or two by chance

_COINED = re.compile(
    # Initials give themselves away by sounds that no English word starts or ends with.
    "[^aeiouy0-9]{2,5}|(?:[bcdfgptk][bcdfgjkmpqtvxz]|[bcdf][ns]|[hjlmnrvxz][^aeiouy0-9])[a-z]{1,4}"
    "|[a-z]{1,3}[bcdfgpv][bcfjmpqrvx](?<!ff)"
    "|[a-z]{3,}(?:itis|a?emia|osis|ectomy|oscopy|opathy|plasty|cytes?|genic|globin|[iy]dase"
    "|terase|ferase|tropin|i[sz]ation|ivity|ometry|ography|uria|cardia|olysis|plasia|trophy|thesis|toxic|lytic|tomy|vascular|ocular|ticular)"
)
_LEARNED = re.compile(
    "[a-z]{4,}(?:tion|sion|[ae]nc[ey]|ity|ment|ive|[iuc]al|ic|[ao]ry|ator|ous|ule|oid|ine|ase)s?"
)


def _terms(reply: Reply) -> dict[str, Hit]:
    """The turn's technical terms. Look-alikes count beside a known term, or in a stiff turn."""
    hits = reply.hits("jargon")
    odd = _outlandish(reply)
    if hits or odd[1:] or reply.heard.does("confused", "anxious"):
        hits += odd
    if hits or not reply.body_hits("hesitation", "particle", "spoken_marker"):
        hits += [
            term for ending in reply.hits("jargon_like") if (term := _with_stem(reply, ending))
        ]
    if len(hits) + reply.answer.does("confused") >= 2 and _is_dense(reply):
        hits += _learned(reply, hits)
    by_end = {hit.end: hit for hit in reversed(hits)}
    return {" ".join(reply.said.words[hit.start : hit.end]): hit for hit in sorted(by_end.values())}


def _is_dense(reply: Reply) -> bool:
    return reply.language == "en" and reply.length <= _DENSE_WORDS


def _with_stem(reply: Reply, ending: Hit) -> Hit | None:
    """The ending with the word before it, unless that is a small one such as 的."""
    start = ending.start - (2 if reply.language == "zh" else 1)
    if start < 0 or not is_uncommon(reply.said.words[ending.start - 1]):
        return None
    return Hit(start, ending.end)


def _outlandish(reply: Reply) -> list[Hit]:
    """Initials and Latinate coinages. Codes are not terms, nor is an English word in Mandarin."""
    ordinary = {hit.start for hit in reply.hits("not_jargon", "hesitation")}
    words = reply.said.words
    return [
        Hit(at, at + 1)
        for at, word in enumerate(words)
        if _is_coined(word) and at not in ordinary and not _in_code(words, at)
    ]


@lru_cache(maxsize=20_000)
def _is_coined(word: str) -> bool:
    return bool(_COINED.fullmatch(word))


def _learned(reply: Reply, known: list[Hit]) -> list[Hit]:
    """Long Latin words that are neither everyday ones nor part of a term already found."""
    taken = {at for hit in known for at in range(hit.start - 1, hit.end + 1)}
    return [
        Hit(at, at + 1)
        for at, word in enumerate(reply.said.words)
        if at not in taken and _LEARNED.fullmatch(word) and not is_everyday(word)
    ]


def _in_code(words: list[str], at: int) -> bool:
    return any(word.isdigit() for word in words[max(at - 1, 0) : at + 2])


@once
def faq_recital(replies: list[Reply]) -> list[Remark]:
    found = []
    for reply in replies:
        terms = list(_terms(reply).values())
        if len(terms) >= _TERMS_FOR_VETO and not _explains_any(reply, terms):
            named = " / ".join(reply.said.cues.quote(hit) for hit in terms[:4])
            found.append(Remark("faq_recital", reply, terms[0], {"terms": named}))
    return found


def _explains_any(reply: Reply, terms: list[Hit]) -> bool:
    glossed = {hit.start for hit in reply.hits("gloss")} & {term.end for term in terms}
    # "That's your deductible", with nothing said before it, names a term and explains nothing.
    retold = [hit for hit in reply.body_hits("plain_words") if not _only_names(reply, hit, terms)]
    return bool(glossed or retold or reply.body_hits("example")) or reply.said.odds("explains") > 1


def _only_names(reply: Reply, hit: Hit, terms: list[Hit]) -> bool:
    first = terms[0].start
    opens = reply.said.words[hit.start] == "thats" and hit.start <= reply.lead_in + 2
    return opens and hit.end <= first <= hit.end + 1


def plain_explanation(replies: list[Reply], voice: float) -> Verdict:
    if recited := faq_recital(replies):
        return Verdict(0, recited)
    answers = [reply for reply in replies if _is_answer(reply)]
    if not answers:
        return Verdict(None, [])
    given = [about("example_given", r, "example") for r in answers if r.body_hits("example")]
    best = max(answers, key=lambda r: r.said.odds("explains") + r.has("plain_words"))
    if given or best.said.odds("explains") + bool(best.body_hits("plain_words")) >= -0.5:
        retold = Remark("retold", best)
        return Verdict(2, given or [retold], unsure=not (given or best.said.surely("explains")))
    hardest = max(answers, key=lambda r: len(r.hits("jargon", "formal_word", "written_grammar")))
    if hardest.has("jargon") and _explains_any(hardest, hardest.hits("jargon")):
        return Verdict(2, [about("term_explained", hardest, "jargon")], unsure=True)
    if hardest.has("jargon"):
        term = hardest.hits("jargon")[0]
        # A term that the customer used first needs no explaining, unless they asked what it is.
        theirs = "".join(hardest.said.words[term.start : term.end]) in "".join(hardest.heard.words)
        sure = hardest.answer.does("confused") or (not theirs and len(hardest.hits("jargon")) > 1)
        return Verdict(
            int(voice >= SCRIPTED), [Remark("term_unexplained", hardest, term)], not sure
        )
    if voice < SCRIPTED:
        return Verdict(0, [Remark("answer_read_out", hardest)], unsure=not hardest.has(*_BOOKISH))
    if voice >= 1 and not any(reply.heard.surely("confused") for reply in replies):
        return Verdict(2, [Remark("answer_plain", hardest)], unsure=True)
    return Verdict(1, [Remark("no_example", hardest)], unsure=True)


def _is_answer(reply: Reply) -> bool:
    if reply.heard.surely("confused"):
        return True
    asked = reply.heard.does("asks", "question", "seeks_help", "confused")
    tells = reply.said.odds("informs", "explains", "rules", "how_to") >= -3 or reply.has("jargon")
    return tells and reply.length >= _EXPLANATION_WORDS * (1 if asked else 2)
