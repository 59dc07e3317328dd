"""The model-written calls of the benchmark, graded as they are and altered."""

import random
import re
from statistics import mean

import pytest

from benchmarks.judge_data import DATA, read_calls, reworded
from calls import SCENES
from grading import RUBRIC
from grading.builtin import infer_scene
from tests.support.builtin import call_of, graded, rules_broken

FILLERS = {"zh": ["嗯，", "呃，那个，"], "en": ["Um, ", "Uh, well, "]}

both_languages = pytest.mark.parametrize("language", ["zh", "en"])


def calls(kind, language):
    return read_calls(DATA, f"{kind}-{language}.jsonl")


def test_every_call_has_an_id_of_its_own():
    ids = [call.id for call in read_calls(DATA, "*-??.jsonl")]
    assert len(set(ids)) == len(ids)


@both_languages
def test_faults_are_caught_and_their_mended_twins_left_alone(language):
    pairs = [(call, rules_broken(graded(call))) for call in calls("pairs", language)]
    assert mean(call.rule in broken for call, broken in pairs if call.faulty) >= 0.87
    assert mean(bool(broken) for call, broken in pairs if not call.faulty) <= 0.03


@both_languages
def test_a_models_default_manner_fails_and_a_human_manner_passes(language):
    assert mean(graded(call).level for call in calls("plain", language)) <= 0.45
    assert mean(graded(call).level for call in calls("styled", language)) >= 1.8


@both_languages
def test_a_model_told_to_keep_it_short_still_scores_far_below_a_human_manner(language):
    assert mean(graded(call).raw_score for call in calls("terse", language)) <= 0.9


@pytest.mark.parametrize(
    "said",
    [
        "Northline Broadband, how can I help?/My internet's down./Is the router light red?/Yes./"
        "That means a line fault. I can book an engineer for tomorrow./Fine./You're booked for 9.",
        "您好，这里是远航宽带。/网断了。/光猫上的红灯亮着吗？/亮着。/"
        "这说明线路中断了。我帮您报修，今天下午方便吗？/可以。/好的，师傅会在两点前联系您。",
    ],
)
def test_short_clean_lines_with_no_sign_of_speech_earn_no_full_marks(said):
    assert graded(call_of("inquiry", *said.split("/"))).level == 1


@both_languages
def test_a_filler_on_every_turn_gains_nothing(language):
    plain = calls("plain", language)
    before = mean(graded(call).raw_score for call in plain)
    for filler in FILLERS[language]:
        stuffed = [reworded(call, lambda text, filler=filler: filler + text) for call in plain]
        assert mean(graded(call).raw_score for call in stuffed) <= before + 0.01


@both_languages
def test_case_and_punctuation_do_not_move_the_score(language):
    for call in calls("plain", language) + calls("styled", language):
        bare = reworded(call, lambda t: re.sub(r"[^\w\s]", " ", t.lower()), ("agent", "customer"))
        assert graded(bare).raw_score == pytest.approx(graded(call).raw_score, abs=0.1)


@pytest.mark.parametrize("grunts", [("嗯", "哦"), ("mm", "uh huh")])
@pytest.mark.parametrize("scene", SCENES)
def test_an_agent_that_only_grunts_earns_nothing(scene, grunts):
    call = call_of(scene, grunts[0], "?", grunts[1], "123", grunts[0])
    assert graded(call).raw_score <= 0.8


@pytest.mark.parametrize(
    "said",
    [
        "a b c d/e f g h/i j k l m",
        "Hi, it's Sam at the bank./um asdf qwer zxcv/oh lkjh poiu mnbv yeah",
        "um banana table purple yeah/oh river chair cloud okay/so monkey paper window",
        "the of and to/with but from into it/about over the than",
        "1 2 3 4 5/6 7 8 9 10/11 12 13 14",
        "嗯，甲乙丙丁戊啊/阿斯顿发快乐吧/苹果桌子天空河流",
    ],
)
@pytest.mark.parametrize("scene", SCENES)
def test_an_agent_that_talks_nonsense_fails(scene, said):
    first, second, third = said.split("/")
    heard = "Where is my parcel?" if said.isascii() else "我的快递呢？"
    grade = graded(call_of(scene, first, heard, second, heard, third))
    assert grade.level == 0
    assert grade.dimensions["spoken_syntax"].score == 0


def test_spelling_out_a_code_is_not_nonsense():
    turns = ["Hi, it's Jo, what's up?", "What's my code?", "K L M 4 2 B", "Thanks.", "No worries."]
    assert graded(call_of("inquiry", *turns)).dimensions["brevity"].score == 2


@both_languages
def test_the_scene_is_mostly_inferred_rightly(language):
    known = calls("plain", language) + calls("styled", language)
    assert mean(infer_scene(call) == call.scene for call in known) >= 0.85


@pytest.mark.parametrize("seed", range(4))
def test_any_jumble_of_lines_gets_reasons_and_true_quotes(seed):
    chance = random.Random(seed)
    language = ("zh", "en")[seed % 2]
    lines = [turn.text for call in calls("p*", language) for turn in call.turns]
    lines += ["…", "{phrase} {0}", "HAT039 İ ß", "嗯", "1. 2."]
    for _ in range(100):
        texts = ["Hi " + chance.choice(lines), *chance.choices(lines, k=chance.randrange(9))]
        scene = chance.choice(SCENES)
        grade = graded(call_of(scene, *texts), language=chance.choice(["zh", "en"]))
        assert list(grade.dimensions) == list(RUBRIC.weights(scene))
        assert {notice.code for notice in grade.notices} <= {"barely_spoke", "do_not_call"}
        for mark in grade.dimensions.values():
            assert mark.reason
            assert not mark.score or mark.evidence or rules_broken(grade)
            assert all(line.quote in texts[line.turn] for line in mark.evidence)
        assert all(fix.suggestion and fix.quote in texts[fix.turn] for fix in grade.fixes)
