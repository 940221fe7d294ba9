"""Whom a solution seems to have moved, and its health where it only keeps the damage."""

from collections.abc import Mapping

from gridjudge.kit import DeclaredWatch, Simulation, State, Step, Text, Values
from gridjudge.problems.knights.case import KnightsCase

_WORDS = KnightsCase.words


class KnightsWatch(DeclaredWatch[KnightsCase]):
    piece = "knight"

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


def _named(indices: list[int]) -> list[Text] | Text:
    return [_WORDS["choices.knight"](knight=at + 1) for at in indices] or _WORDS["choices.nobody"]
