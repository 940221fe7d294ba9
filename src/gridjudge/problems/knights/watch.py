"""Knights' state, as solutions keep it: places as corners or on a grid, and health as what is left or lost."""

from collections.abc import Mapping
from random import Random
from typing import Any

from gridjudge.core.game import State, Step
from gridjudge.core.grid import shown, spot
from gridjudge.core.text import Text
from gridjudge.core.watch import Field, Key, Values, Watch
from gridjudge.problems.knights import texts
from gridjudge.problems.knights.case import Box, KnightsCase
from gridjudge.problems.knights.generate import generate
from gridjudge.problems.knights.rules import KnightsRules

_LESSONS, _ORDERS = 12, 4
_AXES = {"row": 0, "column": 1}


class KnightsWatch(Watch[KnightsCase]):
    aspects = (
        [[Field("row", numbering=True), Field("column", numbering=True)], [Field("owner", True, "unused")]],
        [[Field("health", when_gone="spent")], [Field("damage")]],
    )

    def lessons(self) -> list[KnightsCase]:
        """Each starts with a push onto a trap. In the second half a knight dies, and every third is later blocked."""
        random, cases = Random(0), list[KnightsCase]()
        while len(cases) < _LESSONS:
            case = self.cut(generate(random, 0.1), _ORDERS)
            case = case._replace(healths=tuple(random.sample(range(20, 100), len(case.boxes))))
            orders = [list(events) for events in KnightsRules(case).play()]
            hurt = [event["knight"] - 1 for event in orders[0] if event["kind"] == "damage"]
            blocked = any(len(events) > 2 and events[-1]["kind"] == "cancelled" for events in orders)
            if hurt and len(orders) == _ORDERS and len(case.boxes) >= 3 and (blocked or len(cases) % 3):
                frail = hurt[0] if len(cases) >= _LESSONS // 2 else None
                cases.append(case._replace(healths=tuple(1 if at == frail else k for at, k in enumerate(case.healths))))
        return cases

    def length(self, case: KnightsCase) -> int:
        return len(case.ordered)

    def cut(self, case: KnightsCase, steps: int) -> KnightsCase:
        return case.with_orders(case.orders[:steps])

    def values(self, state: State, field: str) -> Values:
        knights = state["knights"]
        if field == "owner":
            owners = {cell: knight["knight"] for knight in knights if knight["alive"] for cell in _box(knight).cells()}
            return {(r, c): owners.get((r, c)) for r in range(state["side"]) for c in range(state["side"])}
        held = [knight["cell"][_AXES[field]] if field in _AXES else knight[field] for knight in knights]
        return {(at,): value if knights[at]["alive"] else None for at, value in enumerate(held)}

    def with_values(self, state: State, held: Mapping[str, Values]) -> State:
        knights = [_as_held(knight, held) for knight in state["knights"]]
        return {**state, "knights": knights, "total": sum(knight["damage"] for knight in knights if knight["alive"])}

    def subject(self, field: str, key: Key) -> dict[str, Any]:
        return {"cell": shown((key[0], key[1]))} if field == "owner" else {"knight": key[0] + 1}

    def describe(self, field: str, key: Key) -> Text:
        if field == "owner":
            return texts.OWNER_OF(cell=spot(shown((key[0], key[1]))))
        return texts.FIELDS[field](knight=key[0] + 1)

    def choice(self, before: State, step: Step, held: Mapping[str, Values]) -> Text | None:
        if not _AXES.keys() <= held.keys():
            return None
        survivors = [
            (old, new) for old, new in zip(before["knights"], step.state["knights"], strict=True) if new["alive"]
        ]
        places = [(old, [held[axis][old["knight"] - 1,] for axis in _AXES]) for old, _ in survivors]
        chosen = [old["knight"] for old, place in places if place != old["cell"]]
        right = [old["knight"] for old, new in survivors if new["cell"] != old["cell"]]
        if chosen == right or any(None in place for _, place in places):
            return None
        named = [[texts.KNIGHT(knight=knight) for knight in knights] or texts.NOBODY for knights in (chosen, right)]
        return texts.CHOSE_MOVERS(chosen=named[0], right=named[1])


def _box(knight: State) -> Box:
    return Box(knight["cell"][0] - 1, knight["cell"][1] - 1, knight["height"], knight["width"])


def _as_held(knight: State, held: Mapping[str, Values]) -> State:
    """A knight that the program no longer holds is drawn as gone."""
    mine = {field: values[knight["knight"] - 1,] for field, values in held.items() if field != "owner"}
    first = knight["health"] + knight["damage"]
    health = (mine["health"] or 0) if "health" in mine else first - (mine.get("damage") or 0) if knight["alive"] else 0
    painted = [key for key, owner in held.get("owner", {}).items() if owner == knight["knight"]]
    corner = shown((min(painted)[0], min(painted)[1])) if painted else knight["cell"]
    cell = [corner[at] if mine.get(axis) is None else mine[axis] for axis, at in _AXES.items()]
    return {**knight, "cell": cell, "health": health, "damage": first - health, "alive": health > 0}
