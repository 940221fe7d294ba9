"""A day in words, and as a picture: the lunch groups as colours, their leaders, and where each spread went."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce

from gridjudge import kit
from gridjudge.kit import Cell, Event, Mark, Piece, Role, Scene, State, Step, Text, Tile, Trail, of_kind, unshown
from gridjudge.problems.milk.case import MilkCase
from gridjudge.problems.milk.rules import FOODS

_MOST_TOLD, _FIRST_FEW, _MOST_MARKED = 9, 3, 60
_TINTS = {"T": 0, "C": 1, "M": 2, "TC": 3, "TM": 4, "CM": 5, "TCM": 6}
_ROLES: dict[str, Role] = {"strong": "target", "weak": "hit"}
Turn = list[Event]
"""A leader's `spread` or `rest`, and what came of it."""


class MilkStage(kit.Stage[MilkCase]):
    def tell(self, step: Step) -> list[Text]:
        return [*self._lunch(of_kind(step, "leader")), *self._evening(step)] if step.events else []

    def draw(self, step: Step) -> Scene:
        """A later step with no events is a solution's state, of which only the faiths were seen."""
        self._knows_foods = bool(step.events) or not step.step
        self._groups = {unshown(cell): event for event in of_kind(step, "leader") for cell in event["members"]}
        turns = _turns(step)
        marked = [event for turn in turns[: None if len(turns) <= _MOST_MARKED else _FIRST_FEW] for event in turn]
        self._spreading = {unshown(event["cell"]): event for event in marked if event["kind"] == "spread"}
        self._reached = {unshown(event["cell"]): _ROLES[event["kind"]] for event in marked if event["kind"] in _ROLES}
        self._resting = {unshown(event["cell"]): f"#{event['rank']}" for event in marked if event["kind"] == "rest"}
        return super().draw(step)

    def tile(self, cell: Cell, state: State) -> Tile:
        food, faith = _student(cell, state)
        if not self._knows_foods:
            return Tile(str(faith))
        if not (group := self._groups.get(cell)):
            return Tile(f"{food}{faith}", tint=_TINTS[food])
        note = self.words["member"](food=group["food"], size=len(group["members"]), leader=self.spot(group["cell"]))
        return Tile("" if cell in self._spreading else f"{food}{faith}", tint=_TINTS[group["food"]], note=note)

    def pieces(self, step: Step) -> Iterator[Piece]:
        for cell, spread in self._spreading.items():
            (food, faith), way = _student(cell, step.state), kit.DIRECTIONS_BY_NAME[spread["direction"]]
            leader = Piece(
                cell, 1, 1, f"{food}{faith}", role=self._reached.get(cell, "actor"), tag=f"#{spread['rank']}"
            )
            yield leader._replace(tint=_TINTS[spread["food"]], facing=way)

    def marks(self, step: Step) -> Iterator[Mark]:
        for cell, role in self._reached.items():
            if cell not in self._spreading:
                yield Mark(cell, role, self._resting.get(cell, ""))

    def trails(self, step: Step) -> Iterator[Trail]:
        for turn in _turns(step):
            cells = [unshown(event["cell"]) for event in turn if event["kind"] in ("spread", "pass", *_ROLES)]
            if len(cells) > 1:
                yield Trail(cells, "actor", wraps=False)

    def tally(self, step: Step) -> Text:
        sums: Counter[str] = Counter()
        for food, faith in (_student(cell, step.state) for cell in kit.every_cell(self.case.extent)):
            sums[food] += faith
        return self.words["tally"](sums=[f"{food} {sums[food]}" for food in FOODS.values()])

    def _lunch(self, groups: list[Event]) -> Iterator[Text]:
        yield self.words["events.morning"](count=len(groups))
        shared = [group for group in groups if len(group["members"]) > 1]
        if len(shared) <= _MOST_TOLD:
            yield from (self.sentence(group, size=len(group["members"])) for group in shared)

    def _evening(self, step: Step) -> Iterator[Text]:
        turns, ties = _turns(step), {tuple(event["cell"]): event for event in of_kind(step, "order")}
        told = _MOST_TOLD if len(turns) <= _MOST_TOLD else _FIRST_FEW
        for turn in turns[:told]:
            sentences = list(self._turn(turn, ties.get(tuple(turn[0]["cell"]))))
            yield reduce(lambda one, other: self.words["joined"](first=one, second=other), sentences)
        if kinds := Counter(event["kind"] for turn in turns[told:] for event in turn):
            yield self.words["events.others"](**{kind: kinds[kind] for kind in ("spread", "rest", *_ROLES)})

    def _turn(self, turn: Turn, tie: Event | None) -> Iterator[Text]:
        yield self.sentence(turn[0])
        if tie:
            yield self.sentence(tie, decided_by=self.words.name(tie["decided_by"]))
        if passed := sum(event["kind"] == "pass" for event in turn):
            yield self.words["events.pass"](count=passed)
        strong = sum(event["kind"] == "strong" for event in turn)
        if strong > _FIRST_FEW:
            yield self.words["events.many-strong"](count=strong)
        for event in turn[1:]:
            if event["kind"] not in ("pass", "strong"):
                yield self.sentence(event, after=event.get("faith", 0) + event.get("zeal", 0))
            elif event["kind"] == "strong" and strong <= _FIRST_FEW:
                yield self.sentence(event, after=event["faith"] + 1)


def _student(cell: Cell, state: State) -> tuple[str, int]:
    return FOODS[state["foods"][cell[0]][cell[1]]], state["faiths"][cell[0]][cell[1]]


def _turns(step: Step) -> list[Turn]:
    turns: list[Turn] = []
    for event in of_kind(step, "spread", "rest", "pass", "strong", "weak", "spent", "edge"):
        if event["kind"] in ("spread", "rest"):
            turns.append([])
        turns[-1].append(event)
    return turns
