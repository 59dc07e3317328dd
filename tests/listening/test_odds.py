from listening.odds import HEARD, odds_of_each

LINES = ["Sorry about that, I'll ring you back on Friday.", "嗯", "…", "我再考虑考虑吧，太贵了。"]


def test_a_turn_is_heard_the_same_whatever_comes_with_it():
    together = odds_of_each(LINES)
    for line in LINES:
        alone = odds_of_each([line])[line]
        for act in ("apologises", "callback", "stall"):
            assert abs(alone.of(act) - together[line].of(act)) < 1e-4
            assert alone.passages(act) == together[line].passages(act)


def test_an_act_is_placed_among_the_words():
    odds = odds_of_each(LINES)[LINES[0]]
    start, end = odds.passages("callback")[0]
    assert "ring" in odds.words[start:end]
    assert odds_of_each(["…"])["…"].of("callback") < HEARD
