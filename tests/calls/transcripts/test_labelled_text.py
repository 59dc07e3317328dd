import pytest

from calls.transcripts import read_text
from tests.support.transcript_forms import codes, paste, said

TURNS = [
    ("agent", "Hello, how can I help?"),
    ("customer", "I need help with my bill."),
    ("agent", "Sure."),
    ("customer", "Thanks."),
]


def written(pattern, agent="Agent", customer="Customer"):
    names = {"agent": agent, "customer": customer}
    return "\n".join(
        pattern.format(name=names[side], text=text, n=n) for n, (side, text) in enumerate(TURNS, 1)
    )


@pytest.mark.parametrize("names", [("Agent", "Customer"), ("说话人1", "说话人2"), ("Dana", "Lee")])
@pytest.mark.parametrize(
    "pattern",
    [
        "{name} : {text}",
        "\u3000{name}：\u3000{text}",
        "{name}:\n{text}\n",
        "[{name}] {text}",
        "（{name}）：{text}",
        "<{name}> {text}",
        "**{name}**: {text}",
        "**[{name}]** {text}",
        "**{name}: {text}**",
        "- **{name}：**{text}",
        "> {name}: {text}",
        "<p><b>{name}:</b> {text}</p>",
        "\x1b[32m{name}:\x1b[0m\xa0{text}\0",
        "{n}. {name}: {text}",
        "第{n}轮 {name}：{text}",
        "🙂 {name}: {text}",
        "{name}\t{text}",
        "{name} - {text}",
        "{name}\n{text}\n",
        "### {name}\n{text}",
        "[10:0{n} AM] {name}: {text}",
        "{name}: {text}\n---",
    ],
)
def test_labels_are_read_however_they_are_written(pattern, names):
    assert said(paste(written(pattern, *names))) == TURNS


@pytest.mark.parametrize("names", [("客服", "客户"), ("Speaker 1", "Speaker 2"), ("Dana", "Lee")])
@pytest.mark.parametrize(
    "pattern",
    [
        "00:0{n} {name}: {text}",
        "[00:00:0{n}.000 --> 00:00:0{n}.900] {name}: {text}",
        "[{n}.0s - {n}.9s] {name}: {text}",
        "{name} (00:0{n}): {text}",
        "{name} (00:0{n}):\n{text}",
        "{name}[00:0{n}]：{text}",
        "**{name}** (0:0{n}) {text}",
        "{name}: [00:0{n}] {text}",
        "[{name} 00:0{n}] {text}",
        "[00:0{n}][{name}] {text}",
        "{name} 00:0{n}: {text}",
        "{name}  0:0{n}  \n{text}\n",
        "00:0{n} {name}\n{text}",
        "00:0{n}\t{name}\t{text}",
        "[00:0{n}]\n{name}: {text}",
        "{name}\n00:0{n}\n{text}",
        "{name} 2025-03-04 14:10:0{n}\n{text}",
        "2025/3/4 14:10:0{n} {name}：{text}",
    ],
)
def test_time_stamps_are_read_wherever_they_stand(pattern, names):
    call = paste(written(pattern, *names))
    assert said(call) == TURNS
    assert [turn.start - call.turns[0].start for turn in call.turns] == [0, 1, 2, 3]
    assert call.turns[0].start in (0, 1)


@pytest.mark.parametrize(
    "names",
    [
        ("销售", "客户"),
        ("CCO", "用户"),
        ("客服小王", "客户张先生"),
        ("客户经理", "客户"),
        ("坐席1024", "顾客"),
        ("AI", "User"),
        ("Customer Service", "Customer"),
        ("Dana (Agent)", "Lee (Customer)"),
        ("ＡＧＥＮＴ", "caller"),
    ],
)
def test_a_label_that_names_a_role_beats_what_is_said(names):
    call = paste(written("{name}: {text}", *reversed(names)))
    assert [turn.speaker for turn in call.turns] == ["customer", "agent"] * 2
    assert codes(call) == []


@pytest.mark.parametrize("names", [("Agent", "Customer"), ("A", "B"), ("Dana", "Lee")])
@pytest.mark.parametrize(
    "more",
    [
        "\n\n1. Trip type: one way\n2. Cabin: economy\n\nIs that right?",
        "\n- Customer: Ann Lee\n- Flight: HX12\n- Flight: HX13\n- Flight: HX14",
        "\nTotal: $40\nNote: you can pay later.",
        "  \nHere is what I can do: I can refund you.\nHere is what I can do: you choose.",
        "\n第一个：基础套餐\n第二个：畅享套餐",
        "\nSession 1: Monday\nSession 2: Friday\nCall 1-800-555-0100",
        "\nWe open at\n10:30",
        "\n第一：您先登录\n第二：您再点确认\n温馨提示：请您保管好密码",
        "\n明天 10:30\n客服电话：95500",
        "\n[inaudible] sorry",
    ],
)
def test_a_turn_keeps_its_further_lines_even_with_colons(more, names):
    text = written("{name}: {text}", *names).replace("Sure.", "Sure." + more)
    assert said(paste(text)) == [*TURNS[:2], ("agent", "Sure." + more), TURNS[3]]


@pytest.mark.parametrize(
    "heading",
    [
        "Call transcript: billing\n",
        "通话记录\n日期：2025-03-04\n客户姓名：张三\n时长：03:10\n",
        "Date: 4 March\nAgent: Dana Whitlock\nCustomer: Lee Ann\n\n",
        "坐席：小王\n客户：张先生\n通话时间：14:10\n",
    ],
)
def test_a_heading_is_skipped_with_a_notice(heading):
    call = paste(heading + written("{name}: {text}") + "\n[Call ended]")
    assert said(call) == TURNS
    assert codes(call) == ["lines_skipped"]


@pytest.mark.parametrize(
    "footer", ["\n\n---\n## Summary\nThey paid.", "\n备注：客户有意向\n明天再打"]
)
def test_notes_under_the_call_are_not_speech(footer):
    call = paste(written("{name}: {text}") + footer)
    assert (said(call), codes(call)) == (TURNS, ["lines_skipped"])


def test_short_first_turns_under_a_title_are_not_a_heading():
    call = paste("Date: 4 March\nAgent: Larkspur\nCustomer: Morning\nAgent: How can I help?")
    assert [turn.text for turn in call.turns] == ["Larkspur", "Morning", "How can I help?"]


def test_a_heading_can_say_who_is_who():
    call = paste("Agent: Lee\nCustomer: Dana\n\n" + written("{name}: {text}", "Dana", "Lee"))
    assert [turn.speaker for turn in call.turns] == ["customer", "agent"] * 2


@pytest.mark.parametrize("separator", [" ", "", "\\n", "<br>"])
def test_turns_that_lost_their_line_breaks_are_parted(separator):
    call = paste(separator.join(["客服：您好。", "客户：找人工客服。", "客服：好的"]))
    assert said(call) == [("agent", "您好。"), ("customer", "找人工客服。"), ("agent", "好的")]


def test_numbered_headings_part_calls_and_a_bad_one_loses_no_other():
    one = written("{name}: {text}")
    first, error, third = read_text(f"## Call 1\n{one}\n\n## Call 2\nlost\n=== 通话3 ===\n{one}")
    assert said(first) == said(third) == TURNS
    assert (first.id, third.id) == ("pasted#1", "pasted#3")
    assert "line 7: No speaker labels" in str(error)


def test_a_divider_that_may_part_calls_is_reported():
    one = written("{name}: {text}")
    assert codes(paste(f"{one}\n-----\n{one}")) == ["read_as_one_call"]


@pytest.mark.parametrize(
    "text", ["Say around 0:07 or so.", "明天 00:07", "客服：没人接", "am I late"]
)
@pytest.mark.parametrize("gap", ["\n", " "])
def test_words_under_a_header_are_speech_whatever_they_look_like(text, gap):
    heads = ["Speaker 1 00:01", "Speaker 2 00:05", "Speaker 1 00:09"]
    call = paste("\n".join(head + gap + text for head in heads))
    assert [turn.text for turn in call.turns] == [text] * 3


def test_a_date_above_an_export_is_no_speaker():
    call = paste(
        "回访_原文\n2025年03月04日 09:10\n概要\n小王 00:01\n很高兴为您服务\n阿珍 00:05\n退货"
    )
    assert said(call) == [("agent", "很高兴为您服务"), ("customer", "退货")]


def test_an_apps_paragraphs_join_but_typed_turns_do_not():
    exported = paste("说话人1 00:01\n您好，\n说话人1 00:03\n请讲。\n说话人2 00:05\n我想退货")
    assert said(exported) == [("agent", "您好，请讲。"), ("customer", "我想退货")]
    assert len(paste("客服：您好，\n客服：请讲。\n客户：我想退货").turns) == 3


@pytest.mark.parametrize("label", ["Supervisor", "System", "王经理"])
def test_a_third_party_is_left_out_with_a_notice(label):
    call = paste(written("{name}: {text}") + f"\n{label}: One moment.")
    assert said(call) == TURNS
    assert codes(call) == ["speakers_left_out"]


def test_a_label_that_may_be_a_speaker_is_reported():
    assert codes(paste(written("{name}: {text}") + "\nCarol: Hi, I can help.")) == [
        "label_doubtful"
    ]


def test_system_is_the_agent_when_nobody_else_is():
    assert said(paste(written("{name}: {text}", "SYSTEM", "USER"))) == TURNS


@pytest.mark.parametrize("agent", ["Speaker 2", "speaker2", "2", "02"])
def test_the_agent_can_be_named(agent):
    call = paste(written("{name}: {text}", "Speaker 12", "Speaker 2"), agent=agent)
    assert [turn.speaker for turn in call.turns] == ["customer", "agent"] * 2
    assert codes(call) == []


def test_naming_the_customer_as_the_agent_turns_the_call_around():
    call = paste(written("{name}: {text}", "assistant", "user"), agent="user")
    assert [turn.speaker for turn in call.turns] == ["customer", "agent"] * 2


def test_an_agent_who_is_not_in_the_call_is_reported():
    (error,) = read_text(written("{name}: {text}", "Dana", "Lee"), agent="Sam")
    assert "--agent-label one of: Dana, Lee" in str(error)
    assert codes(paste(written("{name}: {text}"), agent="Sam")) == ["agent_label_unused"]


@pytest.mark.parametrize(
    "text",
    [
        "Hello there.\nHow are you?",
        "Shopping: milk",
        "您好\n你好\n请问是张先生吗\n是的\n好的\n再见",
    ],
)
def test_text_without_labels_is_refused(text):
    (error,) = read_text(text)
    assert "No speaker labels" in str(error)


@pytest.mark.parametrize(
    "form", ["{}: {}", "【{}】{}", "**{}** (00:04): {}", "00:04 | {} | {}", "00:04\t{}\t{}"]
)
@pytest.mark.parametrize(
    "names",
    [
        ("坐席(1001)", "客户(138****1234)"),
        ("客服", "张*三"),
        ("客服-小王", "客户-李明"),
        ("Whitlock, Dana (Support)", "Customer (Lee**)"),
    ],
)
def test_a_label_may_hold_brackets_a_dash_or_a_masked_number(form, names):
    lines = [form.format(names[side == "customer"], text) for side, text in TURNS]
    assert said(paste("\n".join(lines))) == TURNS


def test_a_name_on_its_own_line_may_end_in_an_initial():
    names = {"agent": "Dana W.", "customer": "Lee"}
    assert said(paste("\n\n".join(f"{names[side]}\n{text}" for side, text in TURNS))) == TURNS


@pytest.mark.parametrize(
    "pattern",
    [
        "[2026-01-05T10:00:0{n}.123+08:00] {name}: {text}",
        "2026-01-05T10:00:0{n}Z {name}: {text}",
        "{name} (2026-01-05 10:00:0{n}.123456-05:00): {text}",
        "{name}: [{n}000ms - {n}900ms] {text}",
        "[{n}000 ms, {n}900 ms] {name}: {text}",
        "2026-01-05 10:00:0{n}.123 | INFO     | agent:on_turn:88 - Transcript: {name}: {text}",
        "2026-01-05 10:00:0{n},123 - voice.agent - INFO - {name}: {text}",
        "[2026-01-05 10:00:0{n}] [info] [agent] {name}: {text}",
        "[2026-01-05 10:00:0{n}] [call-12] {name}: {text}",
        "INFO 2026-01-05 10:00:0{n} worker {name} said: {text}",
        "bot-1  | 2026-01-05T10:00:0{n}Z INFO [{name}] {text}",
        "Jan  5 10:00:0{n} host bot[312]: {name}: {text}",
    ],
)
def test_what_a_program_puts_before_a_line_gives_only_its_time(pattern):
    call = paste(written(pattern, "assistant", "user"))
    assert said(call) == TURNS
    assert [round(turn.start - call.turns[0].start) for turn in call.turns] == [0, 1, 2, 3]


@pytest.mark.parametrize("names", [("Agent", "User"), ("Dana", "Lee")])
def test_a_log_needs_no_times(names):
    assert said(paste(written("INFO:root:{name}: {text}", *names))) == TURNS


@pytest.mark.parametrize("prefix", ["10:00:0{n} INFO bot - ", ""])
def test_the_other_lines_of_a_log_are_set_aside(prefix):
    others = [
        "10:00:02 DEBUG rtc - Connected to user: 12",
        "10:00:02 ERROR tts - Retrying",
        "  at x",
    ]
    lines = written(prefix + "{name}: {text}").split("\n")
    call = paste("\n".join([*lines[:2], *others, *lines[2:]]))
    assert (said(call), codes(call)) == (TURNS, ["lines_skipped"])
    assert [(x.kind, x.text, x.turn) for x in call.set_aside] == [
        ("note", x.strip(), 2) for x in others
    ]


def test_a_turn_may_speak_of_an_error():
    call = paste("[00:01] Agent: It says ERROR 5.\n[00:03] Customer: INFO: that's it.")
    assert [turn.text for turn in call.turns] == ["It says ERROR 5.", "INFO: that's it."]


@pytest.mark.parametrize(
    "note",
    [
        "Here is the rest of the transcript:",
        "Sure! And it goes on like this:",
        "## Second half",
        "**Part two**",
        "=== After the hold ===",
        "Page 2 of 3",
        "第 2 页 共 3 页",
        "Dana Whitlock stopped transcription",
        "以上内容由云帆听记自动生成",
    ],
)
@pytest.mark.parametrize("place", [2, 4])
def test_a_heading_or_footer_is_set_aside_where_it_stood(note, place):
    lines = written("{name}: {text}", "Speaker 1", "Speaker 2").split("\n")
    call = paste("\n\n".join([*lines[:place], note, *lines[place:]]))
    assert said(call) == TURNS
    assert [(x.kind, x.text, x.turn) for x in call.set_aside] == [("note", note, place)]
