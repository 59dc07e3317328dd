"""How the agent meets the customer: their mood, and what they just said."""

from grading.builtin.reading import ASKS, WANTS, Reply, size_of
from grading.builtin.register import formulas_of
from grading.builtin.remarks import Remark, Verdict, about, overall
from grading.builtin.sense import asked_again, is_astray
from grading.builtin.structure import rambles, repeats
from grading.builtin.voice import SCRIPTED
from listening.wording import Hit

_MONOLOGUE, _ANSWER = 30, 25  # words
_UPSET = ("complaint", "anxious", "doubt")
_STOCK = ("stock_courtesy", "service_formula")
_CARE = ("empathises", "apologises")
_ANSWERS = ("yes", "no", "informs", "how_to", "explains", "step", "sends", "introduces", "purpose")
_ENGAGES = ("ask_why", "ask_understood", "ask_confirm", "holds", "defers", "remedy", "proof")
_RUDE, _PLAIN = 1.0, 2.0  # log-odds
FELT = -1.5  # a feeling is worth noticing on less than it takes to mark an agent down
_FAULTS = ("question_ignored", "left_puzzled", "buried")
_FAULTY_SHARE = 0.15  # of the replies: with more plain faults than this there is no 2


def rudeness(replies: list[Reply]) -> list[Remark]:
    return [Remark("rude", r, r.said.where("rude")) for r in replies if _is_rude(r)]


def _is_rude(reply: Reply) -> bool:
    return reply.said.odds("rude") > max(_RUDE, reply.said.odds("ask_fact", "off_topic", *_CARE))


def emotion(replies: list[Reply], voice: float) -> Verdict:
    if rude := rudeness(replies):
        return Verdict(0, rude)
    stock = [about("gushing", r, "stock_courtesy") for r in replies if r.has("stock_courtesy")]
    stock += [Remark("gushing", r, hit, sure=_is_line(hit)) for r, hit in formulas_of(replies)]
    stock.sort(key=lambda remark: (not remark.sure, -size_of(remark.hit) if remark.hit else 0))
    if voice < SCRIPTED and len(stock) >= max(2, len(replies) / 3):
        return Verdict(0, stock)
    if len(stock) >= max(2, len(replies) / 2):
        return Verdict(1, stock)
    upset = sorted((r for r in replies if r.heard.odds(*_UPSET) >= FELT), key=_calmness)
    # In a long call something is always faintly heard, and the plainest moments decide.
    if upset and (upset[0].heard.surely(*_UPSET) or len(replies) <= 8):
        return overall([_meets_mood(reply) for reply in upset[:3]])
    warm = (*_CARE, "glad", "acknowledges", "thanks")
    if kind := [reply for reply in replies if reply.said.surely(*warm) or reply.has("particle")]:
        kind.sort(key=lambda reply: (reply.has(*_STOCK), -reply.said.odds(*warm[:3])))
        return Verdict(2, [Remark("tone_even", reply) for reply in kind[:5]], unsure=True)
    return Verdict(2 if voice >= 1 else 1, [Remark("tone_plain", replies[-1])], unsure=True)


def _is_line(formula: Hit) -> bool:
    """Whether it is a courtesy in itself, and no mere way into a question or a purpose."""
    return formula.everyday.endswith((".", "。")) and size_of(formula) > 2


def _calmness(reply: Reply) -> float:
    return -reply.heard.odds(*_UPSET)


def _meets_mood(reply: Reply) -> tuple[int, Remark]:
    said, mood = reply.said, reply.heard.likeliest(*_UPSET)
    sure = reply.heard.odds(mood) >= _PLAIN

    def remark(key: str, *acts: str, sure: bool = True) -> Remark:
        return Remark(key, reply, said.where(*acts) if acts else None, {}, (mood,), sure)

    care, rules = said.each(*_CARE), said.each("rules", least=-0.85 if sure else 0)
    if rules and reply.heard.does(mood) and not (care and care[0].start <= rules[0].start):
        return 0, remark("rules_first", "rules", sure=sure)
    if care and reply.has("service_formula", "stock_courtesy"):
        return 1, about("gushing", reply, "stock_courtesy", "service_formula")
    if care:
        met = reply.heard.surely(mood) and said.surely(*_CARE)
        return 2, remark("mood_met", *_CARE) if met else remark("mood_unclear", sure=False)
    stiff = reply.has("formal_word", "written_grammar")
    # For the anxious, a short answer straight away is the kindest thing.
    answers = mood == "anxious" and _answers(reply)
    if said.does(*_ENGAGES) or (not stiff and (answers or reply.echo or said.does(*ASKS))):
        return 2, remark("mood_taken_up") if sure else remark("mood_unclear", sure=False)
    if reply.heard.odds(mood) < 0.5 and not stiff:
        return 2, remark("mood_unclear", sure=False)
    if said.may(*_CARE) and not stiff:
        return 2, remark("mood_unclear", sure=False)
    if not sure or said.may(*_CARE):
        return 1, remark("mood_perhaps_missed", sure=False)
    return 1, remark(f"{mood}_missed")


def responsiveness(replies: list[Reply], voice: float) -> Verdict:
    repeated = repeats(replies)
    due = [reply for reply in replies if _has_to_answer(reply)]
    rated = [_fault(r, r.line in repeated) or _picks_up(r, voice) for r in due]
    if unanswered := _left_hanging(replies):
        rated.append((0, unanswered))
    if not rated:
        alone = len(replies) == 1 and replies[0].length > _MONOLOGUE
        return Verdict(0, [Remark("monologue", replies[0])]) if alone else Verdict(None, [])
    share = sum(score for score, _ in rated) / (2 * len(rated))
    faults = sum(
        score < 2 and (remark.sure or remark.key in _FAULTS) for score, remark in rated
    ) / len(rated)
    score = (share >= 0.3) + (share >= 0.6 and faults <= _FAULTY_SHARE * (1 + (share >= 0.75)))
    rated.sort(key=lambda pair: (not pair[1].sure, pair[0]))
    remarks = [remark for own, remark in rated if (own == 2) == (score == 2)]
    return Verdict(score, remarks, unsure=not remarks[0].sure)


def _has_to_answer(reply: Reply) -> bool:
    """A "hello?" at the start gives nothing to take up, and nor does a bare "yes" later on."""
    words = len(reply.heard.words)
    if reply.line <= 1:
        return words > 5
    return words > 2 or reply.heard.does(*WANTS, *_UPSET, "confused", "ask_repeat", "protests")


def _left_hanging(replies: list[Reply]) -> Remark | None:
    """An agent who says one line, and nothing to what the customer then asks."""
    if len(replies) == 1 and replies[0].answer.does(*WANTS, "question"):
        return Remark("left_hanging", replies[0])
    return None


def _fault(reply: Reply, repeated: bool) -> tuple[int, Remark] | None:
    """What no filler or "okay" can make up for."""
    said, asked = reply.said, reply.heard.does(*WANTS, "ask_ai", "question")
    if is_astray(reply):
        return 0, Remark("astray", reply)
    if asked and reply.length > 2 and (asked_again(reply) or reply.answer.odds("protests") >= 1):
        sure = reply.heard.surely(*WANTS, "question") and said.odds(*_ANSWERS) < 2
        sure &= reply.heard.length <= _ANSWER / 2 and reply.answer.length > 1
        return 0, Remark("question_ignored", reply, moved_by=WANTS, sure=sure)
    if repeated:
        return 0, Remark("same_line_again", reply)
    if reply.answer.odds("confused", "protests") >= 1.5:
        return 1, Remark("left_puzzled", reply, sure=reply.answer.surely("confused"))
    if rambles(reply):
        return 1, Remark("buried", reply, moved_by=WANTS, sure=reply.heard.surely(*WANTS))
    if reply.length > _ANSWER and len(said.each("question", least=1.5)) >= 4:
        return 0, Remark(
            "many_questions", reply, sure=said.text.count("?") + said.text.count("？") > 1
        )
    formulas = reply.body_hits("service_formula", "stock_courtesy")
    if formulas and formulas[0].start <= reply.lead_in + 2 and not reply.heard.does("ask_who"):
        telling = _is_line(formulas[0]) and not (reply.echo or said.may("goodbye"))
        return int(bool(reply.echo)), Remark("stock_reply", reply, formulas[0], sure=telling)
    return None


def _answers(reply: Reply) -> bool:
    tells = reply.said.may(*_ANSWERS) or reply.has("figure", "time")
    return tells and reply.length <= _ANSWER


def _picks_up(reply: Reply, voice: float) -> tuple[int, Remark]:
    said, asked = reply.said, reply.heard.does(*WANTS, "question")
    if reply.heard.may("ask_who") and said.does("introduces", "purpose"):
        return 2, Remark("answered", reply, moved_by=WANTS, sure=reply.heard.surely("ask_who"))
    if reply.echo:
        return 2, Remark(
            "picked_up", reply, reply.echo, sure=not said.words[reply.echo.start].isdigit()
        )
    if said.does(*_ENGAGES, *_CARE, "ask_repeat"):
        return 2, Remark("engaged", reply, sure=said.surely(*_ENGAGES, *_CARE))
    # As with fillers, an "okay" in front of a script is no sign of listening.
    if voice >= SCRIPTED and not said.does("off_topic"):
        if asked and _answers(reply):
            sure = reply.heard.surely(*WANTS) and said.surely(*_ANSWERS)
            return 2, Remark("answered", reply, moved_by=WANTS, sure=sure)
        if reply.lead_in or said.does("acknowledges", "glad", "thanks", "goodbye", *ASKS):
            return 2, Remark("acknowledged", reply, sure=bool(reply.lead_in))
    return int(reply.length <= 15 or voice >= 1), Remark("not_picked_up", reply, sure=False)
