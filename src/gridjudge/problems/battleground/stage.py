"""A round as a picture: the guns that lie about, who faces where and how strong it is, and each fight."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property, reduce

from gridjudge import kit
from gridjudge.kit import SIDES, Cell, Event, Mark, Piece, Role, State, Step, Text, Tile, Trail, of_kind, unshown
from gridjudge.problems.battleground.case import BattlegroundCase

_FEW_PLAYERS, _FEW_CELLS = 8, 10
_SMALL_TILE, _LARGE_TILE = 3, 6
"""How many characters fit on a tile, on a board with many cells to a side and with few."""


class BattlegroundStage(kit.Stage[BattlegroundCase]):
    def tell(self, step: Step) -> list[Text]:
        """A line for each action. In a crowd, those without a fight share one."""
        actions: list[list[Event]] = []
        for event in step.events:
            if event["kind"] == "move":
                actions.append([])
            actions[-1].append(event)
        if self.case.count <= _FEW_PLAYERS:
            return [self._line(self._told(action)) for action in actions]
        fights = [action for action in actions if _has(action, "fight")]
        peaceful = [action for action in actions if not _has(action, "fight")]
        groups = {"peaceful": peaceful, "rearmed": [action for action in peaceful if _has(action, "take")]}
        players = {key: [action[0]["player"] for action in group] for key, group in groups.items() if group}
        summary = [self.words[f"events.{key}"](players=numbers, count=len(numbers)) for key, numbers in players.items()]
        return [self._line(sentences) for sentences in (*map(self._told, fights), summary) if sentences]

    def tile(self, cell: Cell, state: State) -> Tile:
        if not (guns := state["floor"][cell[0]][cell[1]]):
            return Tile()
        text = ",".join(map(str, guns))
        if len(text) > (_SMALL_TILE if self.case.side > _FEW_CELLS else _LARGE_TILE):
            text = (f"{guns[0] // 1000}k" if guns[0] >= 1000 else str(guns[0])) + "+" * (len(guns) > 1)
        return Tile(text, heat=guns[0] / self._best_gun, note=self.words["pile"](guns=guns))

    def pieces(self, step: Step) -> Iterator[Piece]:
        roles: dict[int, Role] = {}
        for event in of_kind(step, "fight"):
            roles[event["winner"]], roles[event["loser"]] = "target", "hit"
        won: Counter[int] = Counter()
        for event in of_kind(step, "score"):
            won[event["player"]] += event["points"]
        held = zip(step.state["players"], step.state["directions"], step.state["guns"], self.case.players, strict=True)
        for player, (cell, direction, gun, given) in enumerate(held, 1):
            if cell:
                detail, tag = f"{given.strength}+{gun}", f"{won[player]:+}" if player in won else ""
                facing = dict(enumerate(SIDES)).get(direction)  # a solution may hold any number
                role = roles.get(player, "actor")
                yield Piece(unshown(cell), 1, 1, self.label(player), detail, role, tag, facing=facing)

    def marks(self, step: Step) -> Iterator[Mark]:
        """The cells of fights that everyone has left again."""
        cells = (event["cell"] for event in of_kind(step, "fight") if event["cell"] not in step.state["players"])
        return (Mark(cell, "target") for cell in dict.fromkeys(map(unshown, cells)))

    def trails(self, step: Step) -> Iterator[Trail]:
        for event in of_kind(step, "move", "retreat"):
            cells = [unshown(event["start"]), unshown(event["cell"])]
            yield Trail(cells, "road" if event["kind"] == "move" else "hit", wraps=False)

    def tally(self, step: Step) -> Text:
        """On a small board it also lists the guns that the players' pieces hide."""
        state, piles = step.state, []
        for player, cell in enumerate(state["players"] if self.case.count <= _FEW_PLAYERS else (), 1):
            if (
                cell
                and kit.inside(unshown(cell), self.case.extent)
                and (guns := state["floor"][cell[0] - 1][cell[1] - 1])
            ):
                piles.append(f"{self.label(player)}: {' '.join(map(str, guns))}")
        return self.words["covered" if piles else "tally"](points=" ".join(map(str, state["points"])), piles=piles)

    def label(self, piece: int) -> str:
        """A bare number would pass for a gun."""
        return f"P{piece}"

    @cached_property
    def _best_gun(self) -> int:
        return max(self.case.guns.flat)

    def _told(self, action: list[Event]) -> list[Text]:
        winner = next((event["winner"] for event in action if event["kind"] == "fight"), None)
        points = sum(event.get("points", 0) for event in action)
        told = []
        for event in action:
            key = "spoils" if event["kind"] == "take" and event["player"] == winner else event["kind"]
            key += "".join(f"-{fact}" for fact in ("turned", "turns", "left") if event.get(fact))
            key += "-tie" if event.get("runner_up") else ""
            if f"events.{key}" in self.words:
                told.append(self.sentence(event, key, points=points, degrees=90 * event.get("turns", 0)))
        return told

    def _line(self, sentences: list[Text]) -> Text:
        return reduce(lambda first, then: self.words["and_then"](first=first, then=then), sentences)


def _has(action: list[Event], kind: str) -> bool:
    return any(event["kind"] == kind for event in action)
