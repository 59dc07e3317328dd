import pytest

from tests.support.builtin import call_of, graded

EN = "Hi, is that Pat? It's Jo at the bank, just a quick one."
ZH = "喂，是刘姐吧？我是楼下青禾银行的小周啊，耽误两分钟，跟您说个事儿。"

# A dimension, its scene, the customer's line, and replies that earn 2, 1 and 0.
LADDERS = [
    (
        "emotion",
        "inquiry",
        "I'm really worried, my money's gone.",
        "Oh, that's scary. Let me look right now.",
        "The transfer is currently pending.",
        "According to our policy a transfer takes three days.",
    ),
    (
        "emotion",
        "inquiry",
        "钱没了，我急死了。",
        "哎呀，搁谁都急，我这就查。",
        "款项目前正在处理。",
        "根据平台规定，三天到账。",
    ),
    (
        "no_lists",
        "notification",
        "Go on.",
        "Your card's due Friday. Oh, and we've moved.",
        "You need the following documents for it.",
        "First, pay the card. Second, visit us.",
    ),
    (
        "plain_explanation",
        "inquiry",
        "I don't understand. What is a deductible?",
        "It's a bit like the first round at the pub, that one's on you.",
        "Yeah, so the deductible comes off, you know.",
        "The deductible precedes coinsurance, subject to each exclusion.",
    ),
    (
        "feedback_reading",
        "follow_up",
        "太难用了，老闪退。",
        "哎呀，是点哪儿的时候出的事？",
        "真对不住啊。",
        "太好了，您满意就好。",
    ),
    (
        "feedback_reading",
        "follow_up",
        "It was okay, I guess.",
        "Only okay? Which bit bugged you?",
        "Sorry about that.",
        "Right, bye now.",
    ),
    (
        "context_blending",
        "sales",
        "Go ahead.",
        "I saw you've been flying a lot, so I thought of you.",
        "We've got a new card out.",
        "You're forty, married, two kids, and you live in Leeds.",
    ),
    (
        "closing",
        "sales",
        "行，给我办一个吧。",
        "好嘞，我这就给您开通。",
        "哦，是吗？",
        "而且还送积分，另外加油也有优惠。",
    ),
    (
        "resilience",
        "sales",
        "Not interested.",
        "Sure. How about just trying it for a week?",
        "It's a good card, though.",
        "Okay, bye.",
    ),
    (
        "next_step",
        "sales",
        "我再想想。",
        "行，那我周四下午再打给您。",
        "行，改天我再联系您。",
        "好，再见啊。",
    ),
    (
        "pushback",
        "sales",
        "Sounds like a scam.",
        "Fair enough, I'd wonder too. What's worrying you?",
        "It isn't, honestly.",
        "We're fully licensed and award-winning.",
    ),
]


def mark(dimension, scene, heard, reply):
    opening = EN if heard.isascii() else ZH
    return graded(call_of(scene, opening, heard, reply)).dimensions[dimension]


@pytest.mark.parametrize(("dimension", "scene", "heard", "best", "middling", "worst"), LADDERS)
def test_a_better_reply_earns_a_higher_mark(dimension, scene, heard, best, middling, worst):
    marks = [mark(dimension, scene, heard, reply).score for reply in (best, middling, worst)]
    assert marks == [2, 1, 0]


def test_dimensions_with_no_occasion_are_left_out_and_say_why():
    grade = graded(call_of("sales", EN, "Oh, hello.", "So, we've got a new card out."))
    for dimension in ("closing", "resilience", "pushback"):
        assert grade.dimensions[dimension].score is None
        assert grade.dimensions[dimension].reason.startswith("Not marked")


def test_a_mark_that_rests_on_little_says_so():
    unsure = mark("context_blending", "sales", "Go ahead.", "We've got a new card out.")
    assert unsure.unsure
    assert "Unsure" in unsure.reason


def test_saying_a_line_again_costs_brevity_unless_it_was_asked_for():
    line = "So your card's due on Friday, and it's ninety dollars."
    again = graded(call_of("notification", EN, "Yes.", line, "Hm, that's a lot.", line))
    asked = graded(call_of("notification", EN, "Yes.", line, "Can you say that again?", line))
    assert (again.dimensions["brevity"].score, asked.dimensions["brevity"].score) == (0, 2)
    assert again.dimensions["brevity"].evidence[0].turn == 4


def test_talking_past_the_customer_costs_responsiveness():
    turns = ["Where is my parcel?", "Bananas are yellow.", "What?", "Cats like jazz.", "Pardon?"]
    grade = graded(call_of("inquiry", EN, *turns))
    assert grade.dimensions["responsiveness"].score == 0
    assert grade.level < 2


def test_rudeness_is_not_natural_emotion():
    assert mark("emotion", "inquiry", "Where's my parcel?", "Shut up, you idiot.").score == 0


@pytest.mark.parametrize(
    "typed",
    [
        "hi is this mr jones/yes/your card bill is out, 320 dollars/when is it due/the 25th/ok/"
        "also your limit went up to 5000/thanks/no problem bye",
        "你好，是王先生吗/是/你的信用卡账单出来了，一共3200/什么时候还/25号之前还就行/好/"
        "还有你额度提到5万了/知道了/好的再见",
    ],
)
def test_a_terse_trainee_typing_plainly_loses_only_for_wording(typed):
    grade = graded(call_of("notification", *typed.split("/")))
    assert grade.score >= 1.2
    assert {grade.dimensions[name].score for name in ("responsiveness", "brevity")} == {2}
    assert grade.fixes == []


def test_a_fix_names_the_everyday_word_in_the_calls_language():
    call = call_of("inquiry", "您好。", "怎么弄？", "请您携带证件前往网点。")
    [fix] = [fix for fix in graded(call, language="en").fixes if "→" in fix.suggestion][:1]
    assert fix.suggestion.startswith("Use the everyday word")
    assert "携带 → 带上" in fix.suggestion
    assert fix.quote in "请您携带证件前往网点。"
