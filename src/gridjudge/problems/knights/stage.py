"""An order in words, and as a picture: who was ordered, pushed, blocked or killed."""

from collections.abc import Iterator

from gridjudge.kit import Cell, Event, Mark, Piece, Role, Stage, State, Step, Text, Tile, of_kind, unshown
from gridjudge.problems.knights.case import EMPTY, TRAP, WALL, KnightsCase

_TILES = {EMPTY: Tile(), TRAP: Tile(ground="hazard"), WALL: Tile(ground="wall")}
_ARROWS = {"up": "↑", "right": "→", "down": "↓", "left": "←"}
_ROLES: dict[str, Role] = {"order": "actor", "push": "moved", "cancelled": "blocked", "damage": "moved"}


class KnightsStage(Stage[KnightsCase]):
    def tell(self, step: Step) -> list[Text]:
        told = [self._told(event, step.state) for event in step.events if event["kind"] != "push"]
        if pushes := [self.sentence(push) for push in of_kind(step, "push")]:
            told.insert(1, self.words["events.pushes"](pushes=pushes))
        return told

    def _told(self, event: Event, state: State) -> Text:
        match event:
            case {"kind": "cancelled", "wall": None}:
                return self.sentence(event, "at-edge")
            case {"kind": "move", "knights": knights}:
                return self.sentence(event, "move" if len(knights) > 1 else "move-alone", count=len(knights))
            case {"kind": "damage", "knight": knight, "dies": dies}:
                return self.sentence(event, "dies" if dies else "damage", health=state["knights"][knight - 1]["health"])
        return self.sentence(event)

    def tile(self, cell: Cell, state: State) -> Tile:
        return _TILES[self.case.board.at(cell)]

    def pieces(self, step: Step) -> Iterator[Piece]:
        looks: dict[int, tuple[Role, str]] = {}
        for event in of_kind(step, *_ROLES):
            tag = _ARROWS[step.events[0]["direction"]] + (f" -{event['damage']}" if "damage" in event else "")
            looks[event["knight"]] = "gone" if event.get("dies") else _ROLES[event["kind"]], tag
        for knight in step.state["knights"]:
            role, tag = looks.get(knight["knight"], (None, ""))
            if knight["alive"] or role == "gone":
                box = unshown(knight["cell"]), knight["height"], knight["width"]
                yield Piece(*box, str(knight["knight"]), f"♥{knight['health']}", role, tag)

    def marks(self, step: Step) -> list[Mark]:
        return [Mark(unshown(event["wall"]), "blocked") for event in step.events if event.get("wall")]
