import pytest

import gridjudge
from gridjudge.problems.milk import PROBLEM
from gridjudge.problems.milk.rules import FOODS

CLEAN = "2 1\nTC\nMT\n1 2\n3 4\n"


def case_of(text):
    return PROBLEM.read(text.replace("/", "\n"))


def first_day(text):
    return next(iter(PROBLEM.rules(case_of(text)).steps()))


def top_row(text):
    state = first_day(text).state
    return [f"{FOODS[food]}{faith}" for food, faith in zip(state["foods"][0], state["faiths"][0], strict=True)]


def turns(text):
    return [(event["kind"], *event["cell"]) for event in first_day(text).events if event["kind"] in ("spread", "rest")]


def test_the_samples_leaders_act_by_their_faith_after_lunch():
    spreads = [event for event in first_day(PROBLEM.samples[0]).events if event["kind"] == "spread"]
    assert [(*one["cell"], one["faith"]) for one in spreads] == [(2, 2, 28), (3, 1, 15), (2, 4, 14), (1, 3, 5)]


def test_a_student_alone_leads_and_loses_the_zeal_that_is_left():
    assert PROBLEM.expected(case_of("1 2/M/50")) == "0 0 0 0 1 0 0\n0 0 0 0 1 0 0"


def test_a_tie_for_leader_goes_to_the_upper_row_before_the_left_column():
    assert turns("2 1/TT/TT/1 5/5 1") == [("spread", 1, 2)]


def test_equal_leaders_go_by_row_and_then_by_column():
    assert [turn[1:] for turn in turns("2 1/TC/CT/3 3/3 3")] == [(1, 1), (1, 2), (2, 1), (2, 2)]


@pytest.mark.parametrize(
    ("faith", "row"),
    [(4, ["T1", "T5", "TC2"]), (5, ["T1", "T6", "C1"]), (6, ["T1", "TC12", "C1"]), (7, ["T1", "TC13", "C1"])],
    ids=["zeal is left", "zeal ends on 0", "zeal equals faith", "zeal is less"],
)
def test_a_spread_is_strong_only_above_the_faith(faith, row):
    """(1,1) has faith 7, so it spreads to the right with zeal 6."""
    game = PROBLEM.rules(case_of(f"3 1/TCC/MMC/MMC/7 {faith} 1/1 1 1/1 1 1"))
    game.spread((0, 0), 1)
    assert [f"{FOODS[game.foods[0, column]]}{game.faiths[0, column]}" for column in range(3)] == row


def test_the_same_food_costs_nothing_and_does_not_defend():
    text = "3 1/TCT/MMM/MMM/10 1 3/1 1 1/1 1 1"
    assert ("spread", 1, 3) in turns(text)
    assert {"kind": "edge", "zeal": 7} in first_day(text).events


def test_a_defending_leader_keeps_its_faith_and_can_be_reached_again():
    text = "3 1/TCM/TTT/TTT/13 1 5/1 1 1/1 1 1"  # (1,1) has 20 and goes up, so only (1,3) reaches (1,2)
    assert (turns(text)[-1], top_row(text)[1]) == (("rest", 1, 2), "M3")
    day = first_day(PROBLEM.samples[0])
    assert [event["food"] for event in day.events if event["kind"] == "weak" and event["cell"] == [2, 3]] == [
        "TM",
        "TCM",
    ]


def test_a_weak_spread_that_adds_no_item_still_gives_faith_and_a_defence():
    _, second = PROBLEM.rules(PROBLEM.read(PROBLEM.samples[0])).steps()
    assert second.state["faiths"][1][2] == 33 + 1 + 1
    assert {"kind": "rest", "cell": [2, 3], "rank": 7} in second.events


def test_a_group_too_large_for_pythons_recursion_is_rare():
    whole = [PROBLEM.format(days=1, letters=[[1] * side] * side, faiths=[[1] * side] * side) for side in (21, 22)]
    assert [bool(PROBLEM.rarity(case)) for case in whole] == [False, True]


@pytest.mark.parametrize(
    "text",
    [
        "2 1\nT C\nM\tT\n1 2\n3 4",
        "2 1\ntc\nm, t\n1 2\n3 4",
        "\uff12\u3000\uff11\n\uff34\uff23\n\uff4d\u3000\uff54\n1 2\n3 4",
        "\ufeff2 1\r\nTC\r\n\r\nMT\r\n1 2\r\n3 4\r\n",
        "2 1 TC MT 1 2 3 4",
        "2\n1\nTCMT\n1 2 3 4",
        '2 1\n"TC",\n"MT"\n1 2\n3 4',
        "입력 예제 1\n2 1\n신봉 음식\nTC\nMT\nFaith:\n1 2\n3 4\n출력 예제 1\n" + "100 200 300 400 500 600 700\n" * 30,
    ],
)
def test_a_pasted_input_reads_like_a_clean_one(text):
    assert PROBLEM.read(text).write() == CLEAN


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("2 1/TC/MX/1 2/3 4", 3, "'X' is not one of the letters T, C, M"),
        ("예제/2 1//T1/MT/1 2/3 4", 4, "'1' is not one of the letters"),
        ("2 1/TCC/M/1 2/3 4", 2, "3 letters, but a row of foods needs 2"),
        ("2 1/TC/M/1 2/3 4", 3, "1 letter, but"),
        ("2 1/TC/1 2/3 4", 3, "the foods take 1 line"),
        ("2 1/TC/MT/TT/1 2/3 4", 4, "the foods take 3 lines"),
        ("2 1/1 2/3 1/1 2/3 4", 2, "the foods take 0 lines"),
        ("2/TC/MT/1 2/3 4", 2, "'TC' is not a whole number"),
        ("2 1/TC/MT/1 2/3", 5, "1 number, but a line of the faiths needs 2"),
        ("2 1/TC/MT/1 2/3 T", 5, "'T' is not a whole number"),
        ("2 1/TC/MT/1 0/3 4", 4, "faith"),
    ],
)
def test_a_bad_input_is_refused_with_its_line(text, line, cause):
    with pytest.raises(gridjudge.InputError, match=cause) as refusal:
        case_of(text)
    assert refusal.value.line == line


def test_the_picture_of_a_solutions_state_shows_no_food():
    case, day = case_of(CLEAN), first_day(CLEAN)
    assert PROBLEM.view(PROBLEM.rules(case)).draw(day._replace(events=[])).tiles[1][1].text.isdigit()
