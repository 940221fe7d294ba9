"""The cases on which a solution's layout is learnt, and whom it seems to have moved."""

from collections.abc import Mapping
from functools import cache
from random import Random

from gridjudge.kit import DeclaredWatch, Simulation, State, Step, Text, Values, of_kind
from gridjudge.problems.knights.case import KnightsCase
from gridjudge.problems.knights.generate import draft
from gridjudge.problems.knights.rules import KnightsRules

_WORDS = KnightsCase.words
_LESSONS, _ORDERS = 12, 4


class KnightsWatch(DeclaredWatch[KnightsCase]):
    piece = "knight"

    def lessons(self) -> list[KnightsCase]:
        return _lessons()

    def with_values(self, state: Simulation[KnightsCase], held: Mapping[str, Values]) -> State:
        if "damage" in held and "health" not in held:
            left = {key: state.case.knights[key[0]].health - (lost or 0) for key, lost in held["damage"].items()}
            held = {**held, "health": left}
        return super().with_values(state, held)

    def choice(self, before: State, step: Step, held: Mapping[str, Values]) -> Text | None:
        if not held.keys() >= {"row", "column"}:
            return None
        true = {at: knight["cell"] for at, knight in enumerate(step.state["knights"]) if knight["alive"]}
        theirs = {at: [held["row"][at,], held["column"][at,]] for at in true}
        chosen, right = ([at for at in true if cells[at] != before["knights"][at]["cell"]] for cells in (theirs, true))
        if chosen == right or any(None in cell for cell in theirs.values()):
            return None
        return _WORDS["choices.movers"](chosen=_named(chosen), right=_named(right))


@cache
def _lessons() -> list[KnightsCase]:
    """Each starts with a push onto a trap. In the second half a knight dies, and every third is later blocked."""
    random, cases = Random(0), list[KnightsCase]()
    while len(cases) < _LESSONS:
        if (case := draft(random, 0.1)).turns < _ORDERS or case.count < 3:
            continue
        knights = list(zip((box for box, _ in case.knights), random.sample(range(20, 100), case.count), strict=True))
        steps = list(KnightsRules(case.replace(knights=knights)).steps(1, _ORDERS))
        blocked = any(of_kind(step, "push") and of_kind(step, "cancelled") for step in steps)
        if (hurt := of_kind(steps[0], "damage")) and (blocked or len(cases) % 3):
            if len(cases) >= _LESSONS // 2:
                frail = hurt[0]["knight"] - 1
                knights[frail] = knights[frail][0], 1
            cases.append(case.replace(knights=knights).cut(_ORDERS))
    return cases


def _named(indices: list[int]) -> list[Text] | Text:
    return [_WORDS["choices.knight"](knight=at + 1) for at in indices] or _WORDS["choices.nobody"]
