"""Menus, queues and voicemail are told from a live agent, however stiff."""

import pytest

import ringtrue
from tests.support.transcript_forms import codes, said

TALK = {
    "en": [
        "Hi, it's Jo at Larkspur. What's up?",
        "I need to move my visit.",
        "Oh, sure. Friday?",
        "Fine.",
    ],
    "zh": [
        "喂，您好，我是客服小王。",
        "我想改一下我的预约。",
        "哦，行啊，我帮您改到周五？",
        "好的。",
    ],
}
MENUS = [
    (
        "en",
        "Thanks for calling Larkspur. Your call is important to us. For appointments, press two.",
    ),
    ("en", "All of our advisors are busy. You are fourth in the queue."),
    ("en", "Calls are recorded for training and quality purposes."),
    ("zh", "欢迎致电云帆口腔，预约请按1，投诉请按2，人工服务请按0。"),
    ("zh", "坐席正忙，请您耐心等待，您的来电对我们非常重要。"),
    ("zh", "为保证服务质量，本次通话可能被录音。"),
]


def read(tmp_path, *lines, **options):
    (tmp_path / "a.txt").write_text("\n".join(f"{who}: {text}" for who, text in lines), "utf-8")
    (call,) = ringtrue.read(tmp_path / "a.txt", **options)
    return call


def talk(language, names=("agent", "customer")):
    return list(zip(names * 2, TALK[language], strict=True))


@pytest.mark.parametrize(("language", "menu"), MENUS)
@pytest.mark.parametrize(
    ("label", "names"),
    [
        ("agent", ("agent", "customer")),
        ("Speaker 1", ("Speaker 1", "Speaker 2")),
        ("Speaker 1", ("Speaker 2", "Speaker 3")),
        ("Speaker 2", ("Speaker 1", "Speaker 2")),
        ("IVR", ("agent", "customer")),
    ],
)
def test_a_menu_is_set_aside_whoever_it_was_given_to(tmp_path, language, menu, label, names):
    call = read(tmp_path, (label, menu), *talk(language, names))
    assert said(call) == talk(language)
    assert [(x.kind, x.text, x.turn) for x in call.set_aside] == [("menu", menu, 0)]
    assert "agents_joined" not in codes(call)


@pytest.mark.parametrize(("language", "menu"), MENUS)
def test_a_greeting_that_was_run_together_with_a_menu_still_counts(tmp_path, language, menu):
    (_, greeting), *rest = talk(language)
    call = read(tmp_path, ("agent", f"{menu} {greeting}"), *rest)
    assert said(call) == talk(language)
    assert ringtrue.grade(call).score == ringtrue.grade(read(tmp_path, *talk(language))).score


def test_a_queue_within_the_call_is_set_aside_and_can_be_kept(tmp_path):
    lines = [
        *talk("en")[:2],
        ("agent", "Let me check, one moment."),
        ("customer", "Okay."),
        ("agent", MENUS[1][1]),
        ("customer", "Hello?"),
        *talk("en")[2:],
    ]
    assert said(read(tmp_path, *lines)) == lines[:4] + lines[5:]
    assert said(read(tmp_path, *lines, keep=["menu"])) == lines


@pytest.mark.parametrize(
    "lines",
    [
        [
            "Thank you for calling Larkspur. Your call is important to us. How may I help you?",
            "My bill.",
            "Certainly.",
        ],
        [
            "Thank you for calling Larkspur. Your call is important to us.",
            "My bill is wrong.",
            "It is forty pounds.",
        ],
        ["Hi, it's Jo.", "I waited an hour!", "Your call is important to us.", "Really?", "It is."],
        ["Hi, it's Jo.", "How do I reach billing?", "Ring this number and press two.", "Thanks."],
        [
            "Hello, this is Jo from Larkspur. This call may be recorded.",
            "Okay.",
            "Hi Lee, it's about your bill.",
        ],
        ["您好，欢迎致电云帆口腔，请问有什么可以帮您？", "改预约。", "好的，请稍等。"],
    ],
)
def test_a_live_agent_who_sounds_like_a_recording_is_graded_for_it(tmp_path, lines):
    turns = list(zip(("agent", "customer") * 3, lines, strict=False))
    assert said(read(tmp_path, *turns)) == turns


@pytest.mark.parametrize(
    ("greeting", "message"),
    [
        (
            "Thanks for calling Elm Garage. We're closed. Please leave a message after the beep.",
            "Hi, it's Jo. Your parts are in. Bye.",
        ),
        (
            "您好，这里是顺发五金，现在无人接听，请在提示音后留言。",
            "喂，我是小王，货到了啊，回个电话。",
        ),
    ],
)
def test_a_voicemail_is_the_other_side(tmp_path, greeting, message):
    call = read(tmp_path, ("Speaker 1", greeting), ("Speaker 2", message))
    assert said(call) == [("customer", greeting), ("agent", message)]
    assert "voicemail" in codes(call)
    assert ringtrue.grade(read(tmp_path, ("Speaker 1", greeting))).error_kind == "unanswered"


@pytest.mark.parametrize("names", [("agent", "customer"), ("Speaker 1", "Speaker 2")])
def test_a_call_that_never_left_the_queue_is_unanswered(tmp_path, names):
    lines = zip(names * 2, [MENUS[0][1], "Hello?", MENUS[1][1], "Oh, forget it."], strict=True)
    assert ringtrue.grade(read(tmp_path, *lines)).error_kind == "unanswered"
