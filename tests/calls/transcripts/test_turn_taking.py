import pytest

from tests.support.transcript_forms import codes, paste, said

CUT = ("That is done. Thank you for your", "Okay.", "understanding and cooperation.")


def exchange(texts, times=((), (), ())):
    sides = ("assistant", "user", "assistant")
    turns = zip(sides, texts, times, strict=True)
    return [
        {"role": side, "text": text, **dict(zip(("start", "end"), when, strict=False))}
        for side, text, when in turns
    ]


@pytest.mark.parametrize(
    ("texts", "times", "whole"),
    [
        (CUT, [(), (), ()], "That is done. Thank you for your understanding and cooperation."),
        (
            ("Thanks for your.", "Mm-hmm.", "Patience."),
            [(0, 2), (1.8, 2.1), (2, 3)],
            "Thanks for your. Patience.",
        ),
        (("好的，感谢您的理解", "嗯嗯。", "与配合。"), [(), (), ()], "好的，感谢您的理解与配合。"),
    ],
)
def test_a_sentence_that_the_listener_cut_is_whole(texts, times, whole):
    assert said(paste(exchange(texts, times))) == [("agent", whole), ("customer", texts[1])]


@pytest.mark.parametrize(
    ("texts", "times"),
    [
        (("That is done.", "Okay.", "Anything else?"), [(), (), ()]),
        (("that is done", "okay", "anything else"), [(), (), ()]),
        (("Is that right?", "Yes.", "good."), [(0, 2), (2, 2.2), (2.3, 3)]),
        (("请问是张先生吗", "对", "我是快递员。"), [(), (), ()]),
        ((CUT[0], "Wait, what?", CUT[2]), [(), (), ()]),
        (CUT, [(0, 2), (3, 4), (9, 11)]),
    ],
)
def test_a_real_change_of_turn_stays(texts, times):
    assert [turn.text for turn in paste(exchange(texts, times)).turns] == list(texts)


def test_a_hold_is_found_from_start_times_alone():
    call = paste(
        "说话人1 00:01\n请稍等，\n说话人1 00:04\n我帮您查。\n说话人1 01:30\n久等了。\n"
        "说话人2 01:33\n没事"
    )
    assert [turn.text for turn in call.turns] == ["请稍等，我帮您查。", "久等了。", "没事"]


TRANSFER = [
    ("first", "Thanks for calling Larkspur, how can I help?"),
    ("caller", "I was charged twice."),
    ("first", "I'll put you through to billing."),
    ("second", "Billing, Sam speaking."),
    ("caller", "Hi, it's about my bill."),
    ("second", "Right, that's refunded."),
]


def transfer(*names):
    labels = dict(zip(("first", "caller", "second"), names, strict=True))
    return "\n".join(f"{labels[who]}: {text}" for who, text in TRANSFER)


@pytest.mark.parametrize(
    "names",
    [
        ("Speaker 1", "Speaker 2", "Speaker 3"),
        ("Dana", "Lee", "Sam"),
        ("Dana", "Customer", "Sam"),
        ("Agent", "Customer", "Sam"),
    ],
)
def test_after_a_transfer_the_second_agent_is_an_agent(names):
    call = paste(transfer(*names))
    assert said(call) == [("customer" if who == "caller" else "agent", x) for who, x in TRANSFER]
    assert "agents_joined" in codes(call)
    assert [turn.label for turn in call.turns[2:4]] == [names[0], names[2]]


def test_naming_one_agent_sets_the_other_aside():
    call = paste(transfer("Dana", "Lee", "Sam"), agent="Sam")
    assert [turn.speaker for turn in call.turns] == ["customer", "agent", "customer", "agent"]
    assert [(x.kind, x.label) for x in call.set_aside] == [("third_party", "Dana")] * 2


def test_someone_who_takes_the_customers_phone_is_no_agent():
    call = paste(
        "Speaker 1: Hi, this is Dana from Larkspur about your bill.\n"
        "Speaker 2: My wife pays it.\n"
        "Speaker 3: Hello?\nSpeaker 1: Hi, your bill is due.\n"
        "Speaker 3: I paid it.\nSpeaker 1: Great."
    )
    assert [turn.speaker[0] for turn in call.turns] == list("accaca")


def test_a_second_agent_is_known_by_taking_over_whatever_they_say():
    call = paste(
        "Speaker 1: Thanks for calling, how can I help?\nSpeaker 2: A refund.\nSpeaker 1: Wait.\n"
        "Speaker 3: Sam here. That's done.\nSpeaker 2: Great."
    )
    assert [turn.speaker[0] for turn in call.turns] == list("acaac")
