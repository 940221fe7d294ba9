"""The usual misreadings of a ranking, an order or an amount, worded in both languages."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import permutations, product
from typing import NamedTuple

from gridjudge.core.grid import DIRECTION_NAMES, Direction
from gridjudge.core.text import Text
from gridjudge.core.texts import WAYS
from gridjudge.kit import texts
from gridjudge.kit.choices import Amount, Criterion, Order, Ranking, Slippery
from gridjudge.kit.words import Words

_FEW_CRITERIA, _FEW_DIRECTIONS = 2, 4


class Slip(NamedTuple):
    name: str
    does: Text
    value: object


def rule_and_slips(name: str, declared: Slippery, words: Words) -> tuple[Text, list[Slip]]:
    """What the statement says of the rules' attribute of this name, and what may be put in its place."""
    what = words.name(name)
    if isinstance(declared, Ranking):
        says = texts.RANKING_SAYS(what=what, preferences=_preferences(declared.criteria, words))
        return says, list(_ranking_slips(declared, what, words))
    if isinstance(declared, Order):
        slips = [
            Slip(
                "-".join(DIRECTION_NAMES[way] for way in ways),
                texts.ORDER_DOES(what=what, ways=_ways(ways)),
                Order(*ways, rule=declared.rule),
            )
            for ways in _other_orders(declared)
        ]
        return texts.ORDER_SAYS(what=what, ways=_ways(declared)), slips
    assert isinstance(declared, Amount)
    slips = [Slip(str(other), texts.AMOUNT_DOES(what=what, amount=other), other) for other in declared.others]
    return texts.AMOUNT_SAYS(what=what, amount=int(declared)), slips


def preference(criterion: Criterion, words: Words) -> Text:
    return (texts.GREATER if criterion.greatest else texts.SMALLER)(key=words.name(criterion.label))


def _ranking_slips(ranking: Ranking, what: Text, words: Words) -> Iterator[Slip]:
    first, *ties = ranking.criteria

    def slip(criteria: Sequence[Criterion], met: str = "") -> Slip:
        name = "-".join(
            [*(f"{'max' if one.greatest else 'min'}-{one.label}" for one in criteria), *filter(None, [met])]
        )
        rest = {"": [], "first": [texts.FIRST_MET], "last": [texts.LAST_MET]}[met]
        does = texts.RANKING_DOES(what=what, preferences=_preferences([first, *criteria], words, *rest))
        return Slip(name, does, ranking.misread([first, *criteria], last_met=met == "last"))

    yield from (slip(criteria) for criteria in _other_tie_breaks(ties))
    shorter = [ties[:kept] for kept in range(len(ties))] + [ties[:at] + ties[at + 1 :] for at in range(len(ties) - 1)]
    yield from (slip(criteria, met) for criteria in shorter for met in ("first", "last"))


def _other_tie_breaks(ties: list[Criterion]) -> list[tuple[Criterion, ...]]:
    """A few criteria in every order and sense. More of them in every sense, and in every order."""
    senses = list(product(*([one, one._replace(greatest=not one.greatest)] for one in ties)))
    ordered = senses if len(ties) <= _FEW_CRITERIA else senses[:1]
    return list(dict.fromkeys([*senses, *(order for sense in ordered for order in permutations(sense))]))[1:]


def _other_orders(order: Order) -> list[tuple[Direction, ...]]:
    if len(order) <= _FEW_DIRECTIONS:
        return list(permutations(order))[1:]
    turned = [order[start:] + order[:start] for start in range(len(order))]
    return turned[1:] + [ways[::-1] for ways in turned]


def _preferences(criteria: Sequence[Criterion], words: Words, *rest: Text) -> Text:
    phrases = [*(preference(criterion, words) for criterion in criteria), *rest]
    return reduce(lambda later, earlier: texts.THEN(first=earlier, rest=later), reversed(phrases))


def _ways(directions: Sequence[Direction]) -> list[Text]:
    return [WAYS[DIRECTION_NAMES[direction]] for direction in directions]
