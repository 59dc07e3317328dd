"""The offer to exempt the company's script."""

import asyncio
from random import Random

import pytest

from calls import Call, Turn, tokens
from grading import BuiltinJudge, Finding, GradeOptions, grade_call, recurring
from grading.recurring import find_script

NAMES = [
    "Smith",
    "Okafor",
    "Lee",
    "Garcia",
    "Novak",
    "Patel",
    "Brown",
    "Ito",
    "Khan",
    "Weber",
    "Rossi",
    "Cohen",
]
SURNAMES = "王李张刘陈杨赵黄周吴徐孙"
TALK = {
    "en": [
        "Oh, hi, so it's about your boiler, is now okay?",
        "Yeah, um, the van's running a bit late, sorry.",
        "Right, so we've got your parcel here, okay?",
        "Well, it's just a quick one about the gym, yeah?",
        "Ah, so that bill's due on Friday, you know?",
    ],
    "zh": [
        "哎，是这样啊，您那个快递到了哈。",
        "嗯，师傅一会儿就过去啊，您在家吧？",
        "哦对，那个账单周五到期了哈。",
        "哎，您那张卡快到期了啊，跟您说一声。",
        "嗯，就是体检那个事儿啊，报告出来了。",
    ],
}
CLOSER = "Thank you for choosing Larkfield Energy, and we wish you a wonderful day."


def call_with(number, *lines, language="en"):
    said = [TALK[language][number % 5], *lines]
    turns = [
        turn
        for line in said
        for turn in (Turn(speaker="agent", text=line), Turn(speaker="customer", text="Okay."))
    ]
    return Call(language=language, scene="follow_up", turns=turns)


def graded(calls, agents=(None,), exempt=()):
    options = GradeOptions(exempt=exempt)
    return [
        (call, asyncio.run(grade_call(call, BuiltinJudge(), options)), agents[n % len(agents)])
        for n, call in enumerate(calls)
    ]


def offer_for(calls, **options):
    team = graded(calls, **options)
    return find_script(lambda: team)


def vetoed(calls, exempt=()):
    return sum(bool(grade.vetoes) for _, grade, _ in graded(calls, exempt=exempt))


def test_a_closer_that_most_calls_hold_is_offered_whole_and_counted():
    calls = [call_with(n, CLOSER) for n in range(9)] + [call_with(n) for n in range(3)]
    offer = offer_for(calls, agents=("Ann", "Bo", "Cy"))
    (passage,) = offer.passages
    assert passage.text == CLOSER.rstrip(".")
    assert (passage.calls, passage.agents, passage.vetoes) == (9, 3, ["canned_courtesy"])
    assert (offer.calls, offer.vetoed, offer.vetoed_after) == (12, 9, 0)
    assert vetoed(calls, offer.as_file().splitlines()) == 0


@pytest.mark.parametrize(("holders", "sweeping"), [(3, False), (12, True)])
def test_an_offer_says_when_it_would_take_out_much_of_what_is_said(holders, sweeping):
    offer = offer_for([call_with(n, *[CLOSER] * (n < holders)) for n in range(12)])
    talk = sum(len(tokens(TALK["en"][n % 5])) for n in range(12))
    assert offer.share == pytest.approx(13 * holders / (talk + 13 * holders))
    assert offer.is_sweeping == sweeping


def test_names_and_amounts_become_slots_that_fit_calls_not_yet_seen():
    line = "Dear Mr {}, kindly be advised that {} dollars remains outstanding on your account."
    calls = [call_with(n, line.format(name, 17 * n + 40)) for n, name in enumerate(NAMES)]
    offer = offer_for(calls[:8])
    assert not any(name in offer.as_file() for name in NAMES)
    assert "{…} dollars" in offer.as_file()
    assert (vetoed(calls[8:]), vetoed(calls[8:], offer.as_file().splitlines())) == (4, 0)


def test_a_passage_that_stops_within_a_clause_shows_that_it_goes_on():
    ends = ["gardening", "boilers", "holidays", "parking", "pensions", "roofing"]
    line = "We apologize for any inconvenience regarding {}."
    calls = [call_with(n, line.format(end)) for n, end in enumerate(ends)]
    offer = offer_for(calls)
    assert offer.as_file() == "We apologize for any inconvenience regarding{…}\n"
    assert (vetoed(calls), vetoed(calls, offer.as_file().splitlines())) == (6, 0)


def test_a_recognisers_slips_stay_out_of_the_passage():
    random, line = Random(1), "特此通知您，您的会员服务即将到期，敬请及时续费"

    def misheard():
        at = random.choice([n for n, character in enumerate(line) if character != "，"])
        return line[:at] + random.choice("吃天开气") + line[at + 1 :]

    said = [line if n % 3 == 0 else misheard() for n in range(12)]
    calls = [call_with(n, f"{SURNAMES[n]}总，{said[n]}。", language="zh") for n in range(12)]
    offer = offer_for(calls)
    assert [(each.text, each.calls) for each in offer.passages] == [(line, 12)]
    assert vetoed(calls, [line]) == 0


def test_a_second_line_that_the_first_veto_hid_is_offered_too():
    opener = "Dear valued customer, it is a pleasure to serve you."
    calls = [call_with(n, opener, TALK["en"][(n + 1) % 5], CLOSER) for n in range(6)]
    offer = offer_for(calls)
    assert len(offer.passages) == 2
    assert vetoed(calls, offer.as_file().splitlines()) == 0


@pytest.mark.parametrize(
    ("agents", "offered"), [(("Ann", "Bo", "Cy"), 0), (("Ann",), 1), ((None,), 1)]
)
def test_one_agents_habit_is_no_script_where_there_are_others(agents, offered):
    calls = [call_with(n, *[CLOSER] * (n % 3 == 0 or n == 1)) for n in range(18)]
    assert len(offer_for(calls, agents=agents).passages) == offered


def test_wording_that_recurs_harmlessly_or_trips_a_veto_once_is_not_offered():
    stiff = ["We apologize for any inconvenience.", "Dear valued customer.", CLOSER]
    calls = [
        call_with(n, "Okay, cheers, speak soon then, bye.", *stiff[n : n + 1]) for n in range(9)
    ]
    offer = offer_for(calls)
    assert (offer.passages, offer.vetoed, offer.vetoed_after) == ([], 3, 3)


def test_what_is_exempt_already_is_not_offered_again():
    assert offer_for([call_with(n, CLOSER) for n in range(6)], exempt=[CLOSER]).passages == []


def test_a_model_judges_vetoes_lead_to_wording_that_no_list_has():
    motto = "Larkfield, where the kettle is always on"
    team = graded([call_with(n, f"{motto}.") for n in range(6)])
    for _, grade, _ in team:
        assert not grade.vetoes
        grade.judge, grade.vetoes = (
            "a:model",
            [Finding(rule="canned_courtesy", turn=2, quote=motto)],
        )
    offer = find_script(lambda: team)
    assert ([each.text for each in offer.passages], offer.vetoed_after) == ([motto], 0)


def test_many_calls_are_read_twice_and_counted_whole_though_only_a_sample_is_kept(monkeypatch):
    monkeypatch.setattr(recurring, "SAMPLE", 20)
    team, passes = graded([call_with(0, CLOSER), call_with(1, CLOSER), call_with(2)]), []

    def stream():
        passes.append(1)
        return (each for _ in range(100) for each in team)

    offer = find_script(stream)
    assert (len(passes), offer.calls, offer.passages[0].calls) == (2, 300, 200)


def test_no_calls_make_an_empty_offer():
    assert find_script(list).as_file() == ""
