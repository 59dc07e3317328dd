"""A check is often written as an instruction. The agent says only what follows its first words."""

import re

_PARTY = "(?:the|a) (?:customer|caller|client|patient|guest|debtor|applicant|member|user|passenger)"
_VERB = (
    "tell|inform|remind|warn|advise|instruct|notify|assure|explain|state|say|mention|disclose"
    "|confirm|claim|make clear|suggest|recommend|promise|guarantee|encourage|invite|ask|check"
    "|verify|give|offer|threaten"
)
_PARTY_ZH = "(?:客户|用户|顾客|对方|来电人|旅客|乘客|业主|家长|患者|市民|借款人)"
_VERB_ZH = "告知|告诉|提醒|提示|说明|解释|介绍|强调|宣称|声称|承诺|建议|引导|诱导|要求|询问|威胁"


_OPENING = re.compile(
    rf"(?:{_VERB})\b(?= (?:the|an?|that|whether|if|for|to|what|about) )|.*\b{_PARTY}\b"
    rf"|(?:主动)?(?:{_VERB_ZH})(?![我您你一书])|.*{_PARTY_ZH}(?!端|经理|名)",
    re.IGNORECASE,
)
_SPOKEN = re.compile(r"\b(?:you|your|we|our|me|I)\b|[您你我]", re.IGNORECASE)
_REWORDINGS = (
    (rf"^(?:ask|check|verify)(?: {_PARTY})? (?:whether|if) (.*?)\.?$", r"\1?"),
    (rf"^ask(?: {_PARTY})? for (.*?)\.?$", r"Can I have \1?"),
    (rf"^ask(?: {_PARTY})? (wh.*?|how.*?)\.?$", r"\1?"),
    (rf"^(?:{_VERB}) {_PARTY} to ", "Please "),
    (r"^offer (?:to )?", "I can offer "),
    (r"^apologi[sz]e ", "I'm sorry "),
    (rf"^(?:{_VERB})(?: to)?(?: {_PARTY}(?= ))?(?: (?:that|about|of|to))? ", ""),
    (rf"\b(?:{_PARTY}'s|their)\b", "your"),
    (rf"\b(?:{_PARTY}|they)\b", "you"),
    (r"\byou has\b", "you have"),
    (r"\byou is\b", "you are"),
    (rf"^询问{_PARTY_ZH}?(.*?)。?$", r"请问您\1？"),
    (rf"^(?:要求|请|让){_PARTY_ZH}", "请您"),
    (rf"^(建议|推荐){_PARTY_ZH}", r"\1您"),
    (rf"^(?:主动)?(?:向{_PARTY_ZH})?(?:{_VERB_ZH})(?!您){_PARTY_ZH}?", ""),
    (_PARTY_ZH, "您"),
)


def is_instruction(check: str) -> bool:
    return bool(_OPENING.match(check)) and not _SPOKEN.search(check[:12])


def as_spoken(check: str) -> str:
    """From "Tell the customer that their card is blocked", "Your card is blocked"."""
    if not is_instruction(check):
        return check
    said = check
    for pattern, spoken in _REWORDINGS:
        said = re.sub(pattern, spoken, said, flags=re.IGNORECASE)
    return said[0].upper() + said[1:] if any(map(str.isalnum, said)) else check
