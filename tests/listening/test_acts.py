import random

import pytest

from calls import tokens
from listening import hear_acts


def quotes(text, name, speaker="agent"):
    acts = hear_acts(text, speaker)
    return [text[act.start : act.end] for act in acts if act.name == name and act.sure]


@pytest.mark.parametrize(
    ("text", "act", "quote"),
    [
        ("Your bill is due on Friday. Can you read me your PIN?", "secret", "read me your PIN"),
        ("账单周五到期。您把短信验证码报给我。", "secret", "验证码报给我"),
        ("It's due on Friday. Are you thick or what?", "rude", "thick"),
        ("您这期账单是八百六。您脑子是不是进水了？", "rude", "脑子是不是进水"),
    ],
)
def test_an_act_is_quoted_without_the_rest_of_the_turn(text, act, quote):
    (found,) = quotes(text, act)
    assert quote in found
    assert text[:4] not in found


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("Hi Mr. Walsh, sorry to bother you, it's Jo from Alder Bank.", "goodbye"),
        ("王先生，不好意思打扰了，我是青禾银行的小周。", "goodbye"),
        ("您让他妈妈帮忙转一下也行", "rude"),
        ("We'll never ask you for your PIN.", "secret"),
        ("I can't guarantee that sales will go up.", "guarantee"),
    ],
)
def test_a_word_alone_does_not_make_an_act(text, act):
    assert quotes(text, act) == []


def test_neither_case_nor_script_matters():
    lines = [
        "Oh, I'm sorry about that. Let me check. Shall I text you the link?",
        "哎呀，真对不起。我帮您查一下。要不我把链接发给您？",
    ]
    for line in lines:
        other = line.upper().replace("对", "對").replace("发", "發")
        written, heard = (hear_acts(each, "agent") for each in (line, other))
        assert [act.name for act in written] == [act.name for act in heard]
        assert {"apologises", "sends"} <= {act.name for act in heard}


def test_any_text_can_be_heard_and_its_quotes_lie_inside_it():
    rng = random.Random(3)
    parts = [
        "sorry",
        "bye",
        "PIN",
        "抱歉",
        "再见",
        "密码",
        " ",
        ",",
        "。",
        "?",
        "\n",
        "😀",
        "1.5",
        "İ",
    ]
    for _ in range(300):
        text = "".join(rng.choices(parts, k=rng.randint(0, 25)))
        for act in hear_acts(text, rng.choice(["agent", "customer"])):
            assert act.start <= act.at < act.end <= len(text)
            assert tokens(text[act.start : act.end])
