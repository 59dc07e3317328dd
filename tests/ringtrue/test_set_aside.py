"""Only what the two sides said is graded. The rest is kept, told, and can be put back."""

import json
import random
from pathlib import Path

import pytest

import ringtrue as api
from calls import Call
from calls.aside import Cut, corrected, put_back, set_aside
from tests.support.transcript_forms import codes


def read(text, **options):
    Path("call.txt").write_text(text, "utf-8")
    (call,) = api.read("call.txt", **options)
    return call


def dialog(line):
    return f"Agent: Hi, it's Jo.\nCustomer: Any slots?\nAgent: {line}\nCustomer: Fine."


@pytest.mark.parametrize(
    ("line", "spoken", "kind"),
    [
        (
            '<speak>Oh, <break time="1s"/> <emphasis>Friday</emphasis>.</speak>',
            "Oh, Friday.",
            "markup",
        ),
        (
            '<mstts:express-as style="chat">好的<break/>，周五。</mstts:express-as>',
            "好的，周五。",
            "markup",
        ),
        (
            '<emotion value="happy" /> Friday at nine <break/>, then.',
            "Friday at nine, then.",
            "markup",
        ),
        (
            "[warmly, a bit rushed] Sure. [laughs] Friday (short pause) works *smiles*",
            "Sure. Friday works",
            "markup",
        ),
        ("（微笑）好的，<#0.5#>周五【语气：温和】可以<|HAPPY|>。", "好的，周五可以。", "markup"),
        (
            'One sec.\n[tool_call] find({"day": "fri"})\n[tool_result] {\n "a": [1]\n}\nFriday.',
            "One sec.\nFriday.",
            "tool",
        ),
        ('One sec. <tool_call>{"name": "find"}</tool_call> Friday.', "One sec. Friday.", "tool"),
        ('One sec. find_slots(day="fri") Friday.', "One sec. Friday.", "tool"),
        ("One sec. [Tool call: find_slots] Friday.", "One sec. Friday.", "tool"),
        ('稍等。\n```json\n{"name": "查询", "arguments": {"a": "}"}}\n```', "稍等。", "tool"),
        ("稍等。\n调用工具：查询订单", "稍等。", "tool"),
        ("Sure. [3.00 - 4.00] Friday. [00:05]", "Sure. Friday.", "markup"),
        ("（翻看记录）有的。[键盘声]周五（停顿两秒）可以。[挂机]", "有的。周五可以。", "markup"),
        (
            "(checks the diary) Sure. [Keyboard clicks] Friday. [END_CALL]",
            "Sure. Friday.",
            "markup",
        ),
        ("2026-03-03T09:14:01Z Sure. (00:05) Friday. [latency: 82ms]", "Sure. Friday.", "markup"),
        ("&lt;speak&gt;Sure. ♪ hold music ♪ Friday.&lt;/speak&gt;", "Sure. Friday.", "markup"),
        ('{"mood": "calm", "reply": "Friday, then?", "end": false}', "Friday, then?", "markup"),
        ('One sec.\nAction: find_slots\nAction Input: {"a": 4}', "One sec.", "tool"),
        ("One sec.\nAgent called tool find_slots with no day\n🔧 book(day=5)", "One sec.", "tool"),
        ("One sec.\n(Caller is kept waiting for 2 minutes)\n00:05:00", "One sec.", "note"),
        ("稍等。\n命中节点：邀约\n[系统] 通话保持中\n（等待约30秒）", "稍等。", "note"),
        ("<think>They want a slot.</think>Friday.", "Friday.", "note"),
    ],
)
def test_what_is_never_spoken_leaves_the_turn_and_can_come_back(line, spoken, kind):
    call = read(dialog(line))
    assert call.turns[2].text == spoken
    assert ({(x.kind, x.turn) for x in call.set_aside}, codes(call)) == ({(kind, 2)}, ["set_aside"])
    whole = read(dialog(line), keep=[kind])
    assert (whole.turns[2].text, whole.set_aside, codes(whole)) == (line, [], ["put_back"])


@pytest.mark.parametrize(
    "line",
    [
        "[name] It's under £5 (or so), and 3 < 4 > 2.",
        "[inaudible] Sorry, is it **Friday**? Write to <jo@example.com>.",
        "The function room(s) [number] is free (happy to book it).",
        "您的【M12智能手表】已发货（周五到）。",
        "Hello [Customer Name], {first_name}.",
        "[PERSON_1] Is that Mr. [Smith] Senior? (a) Pay now. (It is free) Or wait. (Plus tax.)",
        "[客户姓名]您好。（一）先交钱。（请带身份证）再取号。[听不清]",
        "Your slot is 2026-03-03T09:14:00Z.",
    ],
)
def test_brackets_in_speech_stay(line):
    call = read(dialog(line))
    assert (call.turns[2].text, call.set_aside) == (line, [])


def test_tags_do_not_change_the_grade():
    plain = api.grade(dialog("Oh, sure. Friday?"))
    tagged = api.grade(dialog('<prosody rate="95%" pitch="+2st">Oh, sure.</prosody> Friday?'))
    assert (tagged.score, tagged.dimensions) == (plain.score, plain.dimensions)
    assert [aside.text for aside in tagged.set_aside] == [
        '<prosody rate="95%" pitch="+2st">',
        "</prosody>",
    ]


def test_a_saved_call_opens_as_it_was_saved():
    for keep in ([], ["markup"]):
        call = read(dialog("[laughs] Friday."), keep=keep)
        assert read(call.model_dump_json()) == call


@pytest.mark.parametrize("seed", range(20))
def test_cuts_in_any_order_are_put_back_exactly(seed):
    rng = random.Random(seed)
    turns = [
        {"speaker": rng.choice(["agent", "customer"]), "text": "甲乙丙丁戊", "start": n}
        for n in range(5)
    ]
    cut = call = Call(turns=turns)
    for kind in ("markup", "tool", "menu"):
        spans = (sorted(rng.sample(range(len(turn.text) + 1), 2)) for turn in cut.turns)
        cut = set_aside(cut, [Cut(n, *span, kind) for n, span in enumerate(spans)])
    assert sum(len(turn.text) for turn in cut.turns) <= 10
    assert put_back(put_back(cut, ["tool"])).turns == call.turns


def test_the_command_shows_what_it_set_aside_and_how_to_keep_it(ringtrue):
    Path("a.txt").write_text(dialog("[laughs] Friday."))
    shown = ringtrue("grade", "a.txt").out
    assert "markup: [laughs]" in shown
    assert "--keep KIND" in shown
    assert ringtrue("grade", "a.txt", "--keep", "markup", "--json").records[0]["set_aside"] == []
    assert "Use: menu, voicemail" in ringtrue("grade", "a.txt", "--keep", "menus").err


@pytest.mark.parametrize(
    "line",
    [
        "Buenos días, le llamo del banco por su tarjeta.",
        "नमस्ते, मैं बैंक से बोल रही हूँ।",
        "お電話ありがとうございます。予約確認の件です。",
        "Namaste ji, main bank se bol rahi hoon. "
        "Aapka payment kal tak jama karna hai, kya aap aaj kar denge?",
        "Namaste sir, main Priya bol rahi hoon Tez Finance se. Kya aapse do minute baat ho sakti "
        "hai? Aapki EMI kal due hai, aap kab tak payment kar denge?",
    ],
)
def test_a_call_in_a_third_language_is_left_unscored(line):
    grade = api.grade(f"Agent: {line}\nCustomer: OK")
    assert (grade.status, grade.error_kind, grade.worth_retrying) == (
        "unscored",
        "other_language",
        False,
    )
    turns = [{"speaker": "agent", "text": line}]
    assert api.grade({"language": "es-MX", "turns": turns}).error_kind == "other_language"
    assert "other_language" in codes(api.grade({"language": "en", "turns": turns}))


@pytest.mark.parametrize(
    ("line", "notices"),
    [
        ("你好，我係銀行打嚟嘅，想同你講下你張卡嘅事。", ["cantonese"]),
        ("您好，請問是王先生嗎？這邊是銀行。", []),
        ("你那个offer啊，manager已经approve了。", []),
        ("Hi José García, Juan here.", []),
        ("Okay. Um, yeah.", []),
    ],
)
def test_mandarin_and_english_are_graded_and_cantonese_with_a_notice(line, notices):
    grade = api.grade(f"Agent: {line}\nCustomer: OK", scene="inquiry")
    assert (grade.status, [x for x in codes(grade) if x != "barely_spoke"]) == ("graded", notices)


def test_unanswered_calls_are_counted_and_one_cause_is_told_once(ringtrue):
    records = [{"id": n, "endedReason": "customer-did-not-answer"} for n in range(3)]
    Path("a.jsonl").write_text("\n".join(map(json.dumps, [*records, *[{"cost": 1}] * 50])))
    result = ringtrue("grade", "a.jsonl")
    assert "0 graded, 3 unscored (3 unanswered)" in result.out
    assert result.out.count("Nobody spoke: the call was not answered") == 1
    first, rest = result.err.splitlines()
    assert "a.jsonl: line 4: No turns were found" in first
    assert "The same in 49 more (a.jsonl: line 5," in rest


def test_what_was_set_aside_keeps_its_place_when_a_turn_is_removed():
    call = read(dialog("[laughs] Friday."))
    shorter = corrected(call, [None, *call.turns[1:]])
    assert put_back(shorter).turns[1].text == "[laughs] Friday."
