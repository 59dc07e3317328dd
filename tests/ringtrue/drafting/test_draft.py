import json
from pathlib import Path

import docx
import openpyxl
import pytest

import ringtrue as api
from personas import parse_scenario
from tests.support.drafts import SOURCES, WRITTEN, point
from tests.support.loopback import Fault, in_turn
from tests.support.whisper import RECORDING, needs_whisper

DENTAL = SOURCES / "dental-reminder.md"
# The scene, words of a fact, and a question with words of its answer.
EXPECTED = {
    "tutoring-script.txt": ("sales", "29 元", "需要自己带电脑吗？", "不用"),
    "cleaning-follow-up.txt": ("follow_up", "30 元", "下次还能约同一个阿姨吗？", "备注"),
    "water-purifier.md": ("sales", "2399", "换滤芯多少钱？", "399 元"),
    "parcel-call.txt": ("inquiry", "5 月 12 日", "那能不能改地址？", "不收费"),
    "dental-reminder.md": ("notification", "$85", "What about parking?", "There is free parking"),
    "broadband-faq.txt": ("inquiry", "14 days", "Is there a charge for paper bills?", "£2"),
    "solar-sheet.txt": ("sales", "$6,900", "What about warranty?", "12 years"),
    "pest-script.txt": ("sales", "$39", "Can I cancel?", "3 months"),
    "storage-call.txt": ("inquiry", "$25", "Is my gate code still working?", "30 days"),
    "lawn-call.txt": ("sales", "$199", "Is it safe for my dog?", "2 hours"),
}


def script_of(draft):
    return parse_scenario(draft.yaml, "draft").script(draft.language)


@pytest.mark.parametrize("name", EXPECTED)
def test_with_no_key_a_draft_has_the_facts_and_questions_and_plays_in_every_state(name):
    scene, figure, ask, answer = EXPECTED[name]
    draft = api.draft(SOURCES / name)
    script = script_of(draft)
    assert (draft.scene, draft.drafted_by) == (scene, "builtin")
    assert any(figure in fact.text for fact in script.facts)
    assert answer in {each.ask[0]: each.text for each in script.concerns if each.ask}[ask]
    assert "facts" in {notice.code for notice in draft.notices}
    Path("own.yaml").write_text(draft.yaml, "utf-8")
    for state in parse_scenario(draft.yaml, "draft").states:
        assert api.simulate("own.yaml", state).outcome in ("success", "partial"), state


def test_a_call_gives_its_customers_mood_objections_and_situation():
    draft = api.draft(SOURCES / "lawn-call.txt")
    customer = script_of(draft).customer
    assert parse_scenario(draft.yaml, "draft").states[0] == "rejecting"
    assert "too expensive" in customer.lines["refuse"][0]
    assert "full of weeds" in customer.situation


def test_a_caller_opens_with_their_trouble_though_it_is_no_question():
    script = script_of(api.draft(SOURCES / "storage-call.txt"))
    assert "twenty five dollars extra" in script.customer.lines["opening"][0]


def test_a_complaint_gets_what_was_given_for_it_as_its_remedy():
    script = script_of(api.draft(SOURCES / "aircon-call.txt"))
    assert "下午两点才来" in script.customer.lines["issue"][0]
    assert "50元" in next(each.text for each in script.concerns if each.id == "remedy")


def drafted(source, **options):
    Path("source.txt").write_text(source, "utf-8")
    draft = api.draft("source.txt", **options)
    return script_of(draft), " ".join(x.en for x in draft.notices if x.code == "unused")


def test_what_a_sheet_requires_forbids_and_closes_with_is_kept_and_the_rest_is_listed():
    script, left = drafted(
        "# Fernhill wine club\n## Must tell\n- Members must be adults.\n"
        "- Do not leave a box in the sun.\n"
        "## Plans\n| Box | Price | Bottles |\n|---|---|---|\n| Small | $40 | 3 |\n"
        "## Don'ts\n- Health claims\n"
        "## Notes\n- The cellar is closed for stocktaking.\n- You should never quote a rival.\n"
        "## Close\nA tasting at the shop.\n",
        scene="sales",
    )
    facts = ["Members must be adults.", "Do not leave a box in the sun."]
    assert [fact.text for fact in script.facts] == facts
    assert "Not allowed: Health claims. You should never quote a rival." in script.task
    assert (script.next_step, script.angles) == ("A tasting at the shop.", {})
    assert left == "Not used: “The cellar is closed for stocktaking.”"


def test_orders_to_staff_count_under_any_heading():
    script, _ = drafted(
        "停水通知话术\n一、通知内容\n5 月 8 日停水一天。\n二、注意事项\n"
        "务必提醒客户：热水器要提前断电。\n不得透露邻居的信息。\n挂机前登记是否需要送水。\n"
    )
    assert [fact.text for fact in script.facts] == ["5 月 8 日停水一天。", "热水器要提前断电。"]
    assert "不得透露邻居的信息。" in script.task
    assert script.next_step == "挂机前登记是否需要送水。"


def test_a_reply_that_the_customer_rejects_is_not_taught():
    script, left = drafted(
        "Agent: Hi, this is Jo from Alder Gas. Your boiler service is on May 4 at 10 am.\n"
        "Customer: How much does the service cost?\n"
        "Agent: Charges are levied under section 12 of the tariff.\n"
        "Customer: That doesn't answer my question.\n"
        "Agent: Sorry. It costs $70.\n",
        scene="notification",
    )
    assert [(x.ask, x.text) for x in script.concerns] == [
        (["How much does the service cost?"], "It costs $70.")
    ]
    assert "rejected: “Charges are levied" in left
    assert script.title == "Alder Gas · Notification call"


def test_a_recording_is_drafted(monkeypatch):
    monkeypatch.setenv("RINGTRUE_WHISPER", needs_whisper())
    draft = api.draft(RECORDING)
    Path("own.yaml").write_text(draft.yaml, "utf-8")
    assert (draft.language, api.simulate("own.yaml").error) == ("en", None)


def test_word_excel_and_an_older_encoding_give_the_same_questions():
    rows = [
        ("序号", "问题", "答案"),
        ("1", "能开发票吗？", "可以，3 天内寄出。"),
        ("2", "运费多少", "每单 8 元。"),
    ]
    document, book = docx.Document(), openpyxl.Workbook()
    document.add_heading("小店常见问题")
    table = document.add_table(len(rows), 3)
    for at, row in enumerate(rows):
        book.active.append(row)
        for cell, words in zip(table.rows[at].cells, row, strict=True):
            cell.text = words
    document.save("faq.docx")
    book.save("faq.xlsx")
    Path("faq.csv").write_bytes("\r\n".join(map(",".join, rows)).encode("gb18030"))
    for name in ("faq.docx", "faq.xlsx", "faq.csv"):
        script = script_of(api.draft(name))
        assert script.customer.lines["opening"] == ["能开发票吗？"]
        assert [point.text for point in script.points] == ["可以，3 天内寄出。", "每单 8 元。"]


def test_personal_numbers_are_masked():
    Path("notice.txt").write_text(
        "缴费通知\n本月物业费 380 元，请转到卡号 6222021234567890128。", "utf-8"
    )
    yaml = api.draft("notice.txt").yaml
    assert "380 元" in yaml
    assert "6222" not in yaml


@pytest.mark.parametrize(
    ("content", "message"),
    [("", "empty"), ("Hello.", "Nothing was found"), ("Price list. " * 9000, "limit is 100000")],
    ids=["empty", "nothing", "long"],
)
def test_a_source_with_nothing_to_take_is_refused(content, message):
    Path("source.txt").write_text(content)
    with pytest.raises(api.InputError, match=message):
        api.draft("source.txt")


def test_a_model_gets_the_source_as_masked_text_and_writes_the_customer(model):
    model.respond = in_turn(WRITTEN)
    draft = api.draft(DENTAL, model="local:writer")
    (request,) = model.requests
    document = json.loads(request.messages[-1]["content"])["document"]
    assert "cost $85" in document
    assert "555-0132" not in document
    assert "Brightside" not in request.messages[0]["content"]
    assert script_of(draft).customer.lines == {"busy": ["I'm at work."]}


@pytest.mark.parametrize("name", ["openai:gpt-6-luna", "gemini:gemini-3.8-flash"])
def test_either_sdk_drafts_from_a_masked_call_and_the_draft_plays(model, monkeypatch, name):
    for variable, value in model.env.items():
        monkeypatch.setenv(variable, value)
    model.respond = in_turn(WRITTEN | {"facts": [point("The season costs $199.")]})
    draft = api.draft(SOURCES / "lawn-call.txt", model=name, scene="sales")
    (request,) = model.requests
    assert "too expensive" in request.text
    assert "555-0199" not in request.text
    assert (draft.drafted_by, draft.scene) == (name, "sales")
    assert [fact.text for fact in script_of(draft).facts] == ["The season costs $199."]


@pytest.mark.parametrize(
    "reply", [Fault(400), WRITTEN | {"facts": [point("It costs $77.")]}], ids=["fails", "invents"]
)
def test_a_model_that_gives_no_usable_draft_is_an_error_and_writes_no_file(model, ringtrue, reply):
    model.respond = lambda request: reply
    result = ringtrue("draft", DENTAL, "--model", "local:writer", "--out", "own.yaml")
    assert result.status in (1, 2)
    assert "local:writer" in result.err
    assert not (result.out or Path("own.yaml").exists())


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (["nothing.txt"], "no such file"),
        ([DENTAL, "--out", "own.txt"], "ends in .yaml"),
        ([DENTAL, "--out", "nowhere/own.yaml"], "folder that exists"),
        ([DENTAL, "--scene", "chat"], "chat"),
    ],
)
def test_the_command_names_what_is_wrong(ringtrue, given, message):
    result = ringtrue("draft", *given)
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_a_figure_that_is_not_in_the_source_is_queried_and_then_left_out(model):
    facts = [point("It costs $85.", "It's ninety dollars."), point("It takes 44 minutes.")]
    model.respond = in_turn(WRITTEN | {"facts": facts, "next_step": "Offer 85% off."})
    draft = api.draft(DENTAL, model="local:writer")
    script = script_of(draft)
    assert "44 minutes" in model.requests[1].messages[-1]["content"]
    assert [(fact.text, fact.say) for fact in script.facts] == [("It costs $85.", [])]
    assert script.next_step is None
    assert any("44 minutes" in notice.en for notice in draft.notices)


def test_the_command_shows_the_draft_and_replaces_no_file_unasked(ringtrue):
    result = ringtrue("draft", DENTAL, "--out", "own.yaml")
    assert (result.status, result.out) == (0, Path("own.yaml").read_text("utf-8"))
    assert "Look over" in result.err
    again = ["draft", DENTAL, "--out", "own.yaml", "--scene", "sales", "--json"]
    assert ringtrue(*again).status == 2
    assert ringtrue(*again, "--force").records[0]["scene"] == "sales"
