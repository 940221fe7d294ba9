"""Rankings, orders and amounts: who wins and why, and the slips that are derived from them."""

from copy import deepcopy

from gridjudge_mice import Pantry

from gridjudge import kit
from gridjudge.kit.slips import rule_and_slips

RANKING = kit.Ranking(kit.least("distance"), kit.greatest("row"), kit.greatest("column"), rule="move")
ORDER = kit.Order(*kit.SIDES, rule="move")
LEVEL = {"top right": (2, 0, 5), "bottom left": (2, 4, 0), "bottom": (2, 4, 3), "far": (3, 9, 9)}


def slips_of(declared):
    return {slip.name: slip for slip in rule_and_slips("move", declared, Pantry.words)[1]}


def test_a_choice_says_which_key_decided_and_against_whom():
    assert RANKING.choose({"near": (1, 0, 0), **LEVEL}) == ("near", "distance", None)
    assert RANKING.choose({"low": (2, 5, 0), **LEVEL}) == ("low", "row", "bottom")
    assert RANKING.choose(LEVEL) == ("bottom", "column", "bottom left")


def test_a_whole_ordering_follows_the_ranking_and_each_of_its_slips():
    assert RANKING.ordered(LEVEL) == ["bottom", "bottom left", "top right", "far"]
    forgetful = RANKING.misread(RANKING.criteria[:2], last_met=True), RANKING.misread(RANKING.criteria[:1])
    assert [one.ordered(LEVEL)[0] for one in forgetful] == [one.choose(LEVEL).winner for one in forgetful]
    assert [one.ordered(LEVEL)[0] for one in forgetful] == ["bottom", "top right"]


def test_an_order_only_breaks_ties():
    assert ORDER.nearest({kit.UP: 5, kit.LEFT: 4}) == (kit.LEFT, "distance", None)
    assert ORDER.nearest({kit.LEFT: 4, kit.DOWN: 4}) == (kit.DOWN, "order", "left")


def test_a_ranking_slips_by_sense_by_order_and_by_a_forgotten_key():
    winners = {name: slip.value.choose(LEVEL).winner for name, slip in slips_of(RANKING).items()}
    assert winners["min-row-max-column"] == winners["max-column-max-row"] == "top right"
    assert (winners["max-row-first"], winners["max-row-last"]) == ("bottom left", "bottom")
    assert "far" not in winners.values()
    assert "max-row-max-column" not in winners


def test_an_order_slips_into_every_other_order():
    orders = {tuple(slip.value) for slip in slips_of(ORDER).values()}
    assert (len(orders), kit.SIDES in orders) == (23, False)


def test_an_amount_slips_by_one_unless_told_otherwise():
    assert [slip.value for slip in slips_of(kit.Amount(2, rule="eat")).values()] == [1, 3]
    assert [slip.value for slip in slips_of(kit.Amount(2, rule="eat", others=[0])).values()] == [0]


def test_an_amount_in_a_report_can_be_copied():
    assert deepcopy({"expected": kit.Amount(2, rule="eat")}) == {"expected": 2}


def test_a_slip_is_worded_in_both_languages():
    does = slips_of(RANKING)["min-row-max-column"].does
    assert does.say("en") == (
        "It chooses a mouse's next cell as if by the smaller distance, then the smaller row, then the greater column."
    )
    assert "행이 작은 쪽, 그다음 열이 큰 쪽" in does.say("ko")
