"""Keeping a model's words to what would be heard on the line."""

import json
import re
from collections.abc import Callable

from calls import Speaker, spoken_length
from listening import likelihoods
from listening.gist import sentences_of

OnText = Callable[[str], None]

_LABELS = (
    "customer|client|caller|user|patient|merchant|seller|agent|assistant|ai|me|you"
    "|客户|顾客|用户|商家|客服|坐席|销售|助手|我"
)
_LABEL = (
    rf"[*\[【 ]{{0,3}}(?:{_LABELS})(?: ?[(（][^)）]{{0,20}}[)）])?[*\]】 ]{{0,3}}[:：][* ]{{0,3}}"
)
_OWN_LABEL = re.compile(_LABEL, re.IGNORECASE)
_NEXT_SPEAKER = re.compile(rf"(?<=[\n。？！.?!]){_LABEL}", re.IGNORECASE)
_THOUGHT = re.compile(r"<(think|thinking|reasoning)>.*?(?:</\1>|$)", re.DOTALL)
# What a chat template or a test harness ends a turn with. Nothing after it is speech either.
_STOP_TOKEN = re.compile(
    r"(?:#{2,} ?[A-Z_ -]{3,}#{2,}|<\||<｜|</s>|<\w*(?:end|eos)\w*>|\[/?(?:END|DONE|STOP|INST)\]).*",
    re.DOTALL,
)
_ASIDE = re.compile(
    r"[(（\[【<][^)）\]】>]*(?:[)）\]】>]|$)|(?<!\*)\*(?![* ])[^*\n]*(?:\*(?!\*)|$)"
)
_STAGE_WORD = re.compile(
    r"pause|sigh|laugh|chuckl|smil|hang|typing|clears|tone|voice|softly|warmly|wait|checks"
    r"|停顿|叹|笑|挂断|语气|沉默|等待|稍停|查询中|键盘|温和",
    re.IGNORECASE,
)
_SPEECH_SO_FAR = re.compile(r'"speech"\s*:\s*"((?:[^"\\]|\\u[0-9a-fA-F]{4}|\\[^u])*)')
_SPARE_SPACE = re.compile(r" (?=[ ,.?!])")
_LONGEST_LABEL = 14
_REASONING_LINE, _REASONING_SENTENCE, _OTHER_VOICE = 0.4, 0.85, 0.9
_AGENTS_OWN = ("ask_help", "ask_records", "ask_more", "ask_rating")
_CUSTOMERS_OWN = ("seeks_help", "buys", "refusal", "stall", "ask_who", "do_not_call", "complaint")


def clean(text: str, *, names: tuple[str | None, ...] = (), keep_asides: bool = False) -> str:
    """Without reasoning, stop tokens, speaker labels and stage directions.

    An agent keeps brackets that hold content, and its bold type: the judge should see those.
    """
    text = _THOUGHT.sub("", text).rpartition("</think>")[2]
    text = _without_reasoning(_STOP_TOKEN.sub("", text))
    text = _ASIDE.sub(lambda aside: _kept(aside[0]) if keep_asides else "", text).strip()
    for name in filter(None, names):
        text = re.sub(rf"^\**{re.escape(name)}\**[:：]\**", "", text)
    if label := _OWN_LABEL.match(text):
        text = text[label.end() :]
    text = _NEXT_SPEAKER.split(text, maxsplit=1)[0].lstrip(":： ").strip()
    if text[:1] in ('"', "“", "「"):
        text = text[1:].rstrip('"”」')
    return _SPARE_SPACE.sub("", text).encode(errors="ignore").decode()


def _without_reasoning(text: str) -> str:
    """Untagged reasoning mostly has lines of its own. Inside a line it has to be plainer."""
    lines = text.strip().split("\n")
    if len(lines) > 1:
        lines = [line for line in lines if likelihoods(line)["reasoning"] < _REASONING_LINE]
    text = "\n".join(lines)
    for sentence in sentences_of(text):
        if likelihoods(sentence)["reasoning"] >= _REASONING_SENTENCE:
            text = text.replace(sentence, "", 1)
    return text


def is_out_of_role(speech: str, speaker: Speaker) -> bool:
    """Whether a line is in the other side's voice, and does what only that side would do."""
    chances = likelihoods(speech)
    other, acts = ("agent", _AGENTS_OWN) if speaker == "customer" else ("customer", _CUSTOMERS_OWN)
    does = max(chances[act] for act in acts) >= 0.5
    one_voice = chances[other] >= _OTHER_VOICE and chances[speaker] <= 0.5
    owns_up = speaker == "customer" and chances["admits_ai"] >= 0.9 and chances["question"] < 0.5
    return spoken_length(speech) > 3 and (owns_up or (one_voice and does))


def _kept(aside: str) -> str:
    return "" if _STAGE_WORD.search(aside) else aside


def stream_speech(on_text: OnText | None, tidy: Callable[[str], str]) -> OnText | None:
    """Turns a growing JSON reply into the growing text of its `speech` field."""
    if on_text is None:
        return None

    def on_json(reply: str) -> None:
        found = _SPEECH_SO_FAR.search(reply)
        try:
            speech = json.loads(f'"{found[1]}"', strict=False) if found else ""
        except ValueError:
            return
        # The last few letters may turn out to be a speaker's label.
        speech = tidy(speech)
        tail = re.search(
            rf"(?:^|(?<=[\n。？！.?!]))[^,，。？！?!\n]{{0,{_LONGEST_LABEL}}}$", speech
        )
        if shown := speech[: tail.start()].rstrip() if tail else speech:
            on_text(shown)

    return on_json
