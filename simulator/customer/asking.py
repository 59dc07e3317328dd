"""Wanting to know something, and wanting it said so that it makes sense."""

from listening.gist import gist
from listening.wording.sentences import as_sentence
from personas import Point
from simulator.customer.hearing import Hearing, opening
from simulator.customer.mind import Mind
from simulator.customer.wants import Want, react_to, react_to_news, reply_to

_FIRST_BREATH = 40  # how far into a turn an anxious customer waits for the answer
_BARE = 8  # the size of a turn that is only a yes or a no


class Answer(Want):
    """A fact of the scenario, or the answer to one of the customer's concerns."""

    def __init__(self, mind: Mind, point: Point, stock: str = "tell_me") -> None:
        super().__init__(mind)
        self.point = point
        self.name = point.id
        self.required = point in mind.script.facts
        self._stock = stock
        self._grace = 3  # turns that the agent may spend on questions of their own first

    def is_moot(self) -> bool:
        return self.point.id in self.mind.known

    def is_invited(self, hearing: Hearing) -> bool:
        return hearing.asks in ("more", "help") or (hearing.asks == "why" and not self.required)

    def holds_back(self, hearing: Hearing) -> bool:
        mind = self.mind
        if self.waited or mind.acts("anxious", "inquisitive", "interrupting") or not self.required:
            return False
        if self._is_half_said(hearing):
            return False
        return mind.scene != "inquiry" or mind.random.random() < 0.4

    def bring_up(self, hearing: Hearing) -> str:
        mind = self.mind
        if mind.acts("anxious") and not mind.known and mind.scene != "inquiry":
            return mind.say("worry")
        if self.required and self._is_half_said(hearing):
            mind.feel("half_answered")
            return mind.join(mind.say("half"), self.question())
        return self.question()

    def question(self) -> str:
        """The point's questions in the order written, since the later ones press harder."""
        mind = self.mind
        if self.point.ask:
            stock = "press" if self.raised > 1 else self._stock
            return mind.say(stock, mind.phrases.fresh(self.point.ask)[:1])
        if mind.scene == "inquiry" and self.point is mind.script.facts[0]:
            # This is what they rang to ask.
            again = self.raised == 1 and len(mind.heard) == 1
            return mind.join(mind.say("i_said"), self.subject()) if again else mind.say("press")
        return mind.say(self._stock if not self.required else self._wanting())

    def subject(self) -> str:
        """Why they rang, where the first fact has no question of its own."""
        mind = self.mind
        openings, title = mind.lines("opening"), mind.script.title.rstrip(".。")
        said = [line for line in openings if not mind.phrases.fresh([line])] or openings
        return as_sentence(said[0], mind.language) if said else mind.say("about", title=title)

    def _wanting(self) -> str:
        """With no question of its own, a fact is asked for in words that fit any."""
        if self.point.id in self.mind.begun and self.mind.heard[-1].reading.status(self.name):
            return "specifics"
        return "what_else" if self.mind.known or self.mind.gave_verdict else "tell_me"

    def remind(self) -> str:
        self.raised = max(1, self.raised)
        return self.question()

    def weigh(self, hearing: Hearing) -> str:
        mind = self.mind
        if self.is_moot():
            return self._satisfied(hearing)
        if mind.scene == "sales" and hearing.news and not self.required and self._is_near(hearing):
            return self.meet("new_angle", mind.say("tempted"))
        if self._is_answered_in_part(hearing):
            return self.meet("answered", mind.say("takes_answer"))
        if hearing.does("defers") and hearing.size <= 7 and self.raised < 3:
            return self.insist("dodged", mind.say("find_out"))
        if not self.required and self._is_deferred(hearing):
            return self.drop("deferred", mind.say("deferred"))
        if line := self._allow_delay(hearing):
            return line
        return self._press(hearing)

    def _is_answered_in_part(self, hearing: Hearing) -> bool:
        """An answer taken from a document says more than was asked, and no cue marks its core."""
        point = self.point
        if self.required or not point.is_bare or hearing.does("defers", "holds"):
            return False
        told = next((each for each in hearing.reading.points if each.id == point.id), None)
        if told is None or told.status != "half":
            return False
        if point.id == "remedy" and hearing.does("remedy", "callback"):
            return True
        said, wanted = gist(hearing.text), gist(point.text)
        gives_figure = any(one.states(other) for one in said.figures for other in wanted.figures)
        return gives_figure or (not told.figure and bool(said.content & wanted.content))

    def _satisfied(self, hearing: Hearing) -> str:
        mind = self.mind
        if (
            mind.acts("anxious")
            and hearing.size > _FIRST_BREATH * 1.25
            and self._comes_late(hearing)
        ):
            mind.feel("kept_waiting")
        # Their own reaction may dwell on a detail that a bare yes or no left out.
        bare = self._is_yes_or_no(hearing)
        return self.meet(
            "answered", mind.say("takes_answer") if bare else react_to(self.point, mind)
        )

    def _comes_late(self, hearing: Hearing) -> bool:
        start = opening(hearing.text, _FIRST_BREATH, self.mind.language)
        answers = any(act.at < len(start) for act in hearing.reading.find("yes", "no"))
        wordings = (self.point.text, *self.point.say)
        return not (answers or any(gist(start).share_of(gist(each)) for each in wordings))

    def _is_half_said(self, hearing: Hearing) -> bool:
        half = hearing.reading.status(self.name) == "half"
        # To say what the call is about is not yet a try at the point.
        opens = hearing.does("purpose", "notice", "offer", "introduces") and not self.raised
        return half and not (opens or hearing.news) and "retold" not in self.mind.just_felt

    def _is_deferred(self, hearing: Hearing) -> bool:
        return hearing.does("defers") and (hearing.offers_step or not hearing.does("holds"))

    def _allow_delay(self, hearing: Hearing) -> str:
        """A question back, a kind word or "let me look" is not a dodge, for a turn or two."""
        mind = self.mind
        if self._grace <= 0:
            return ""
        if hearing.wants_answer:
            self._grace -= 1
            if mind.scene == "sales" and hearing.asks == "favour":
                return mind.join(mind.say("not_so_fast"), self.question())
            return reply_to(hearing, mind)
        polite = hearing.warm or hearing.does("holds", "greets", "introduces", "chats")
        if hearing.news or not polite or hearing.size > 36 or self._is_near(hearing):
            return ""
        self._grace -= 2
        if hearing.does("holds"):
            return mind.say("hurry" if mind.acts("anxious") else "waiting")
        if mind.acts("anxious") and not hearing.warm:
            mind.feel("kept_waiting")
        return self.question()

    def _is_near(self, hearing: Hearing) -> bool:
        return bool(hearing.reading.status(self.name)) or hearing.does("yes", "no", "remedy")

    def _is_yes_or_no(self, hearing: Hearing) -> bool:
        return hearing.does("yes", "no") and hearing.size <= _BARE

    def _ask_on(self) -> str:
        """A yes or no was taken, and there is more to know."""
        mind, point = self.mind, self.point
        closed = {
            ask for ask, right in zip(point.ask, point.yes_no, strict=False) if right != "open"
        }
        asks = [ask for ask in mind.phrases.fresh(point.ask[1:]) if ask not in closed]
        return mind.join(mind.say("takes_answer") if asks else "", mind.say("say_more", asks[:1]))

    def _press(self, hearing: Hearing) -> str:
        mind = self.mind
        near = self._is_near(hearing) or (mind.scene == "sales" and bool(hearing.news))
        if self.raised >= (3 if self.required else 2):
            if near:
                return self.drop("half_answered", mind.say("good_enough"))
            return self.drop("dodged", mind.say("give_up"))
        self.raised += 1
        if self.required and hearing.news:
            return mind.join(react_to_news(hearing, mind), self.question())
        if self._is_yes_or_no(hearing):
            return self._ask_on()
        if self.required and not self.point.ask and mind.known and not near and self.raised < 3:
            return self.question()  # "what else?" names nothing that the agent could have dodged
        if near:
            cause, lead = "half_answered", "half" if self.required else "yes_but"
        elif mind.acts("anxious"):
            cause, lead = "kept_waiting", "answer_first"
        else:
            cause = lead = "dodged"
        mind.feel(cause)
        if near and not (self.required or mind.phrases.fresh(self.point.ask)):
            return mind.say("say_more")  # they were answered, if not fully
        return mind.join(
            mind.say(lead) if mind.phrases.fresh(self.point.ask) else "", self.question()
        )


class Retelling(Want):
    """The last explanation again, in words that the customer knows."""

    name = "plain_words"
    drowns_news = True
    takes = ("understood", "consent", "more", "proposal", "confirm", "unknown", "favour")

    def is_moot(self) -> bool:
        """With nothing explained, there is nothing to retell."""
        mind = self.mind
        return not (mind.known or any(map(mind.unexplained_terms, mind.heard)))

    def bring_up(self, hearing: Hearing) -> str:
        mind = self.mind
        if terms := mind.unexplained_terms(hearing):
            mind.feel("jargon")
            return mind.say("what_term", term=terms[0])
        mind.feel("puzzled")
        return mind.say("puzzled")

    def weigh(self, hearing: Hearing) -> str:
        mind, on_topic = self.mind, hearing.reading.on_topic
        earlier, terms = gist(mind.heard[-2].text), mind.unexplained_terms(hearing)
        new_terms = [term for term in terms if not earlier.has(term)]
        fresh = hearing.size >= 8 and earlier.share_of(gist(hearing.text)) < 0.7
        # A comparison may share no word with the subject.
        explains = on_topic or hearing.does("explains", "informs") or not hearing.reading.acts
        reworded = fresh and len(terms) < 2
        if reworded and explains and not new_terms:
            return self.meet("retold", mind.say("gets_it"))
        if self.raised > 2:
            return self.drop("jargon", mind.say("stays_puzzled"))
        if new_terms:
            return self.insist("jargon", mind.say("what_term", term=new_terms[0]))
        if hearing.wants_answer or (hearing.warm and not on_topic):
            return self.insist("listening", mind.say("puzzled"))
        return self.insist("jargon", mind.say("still_puzzled"))
