"""An order in words and as a picture."""

from gridjudge.core.game import Event, Step
from gridjudge.core.grid import spot, unshown
from gridjudge.core.scene import Mark, Piece, Role, Scene, Tile, View
from gridjudge.core.text import Text
from gridjudge.core.texts import WAYS
from gridjudge.problems.knights import texts
from gridjudge.problems.knights.case import EMPTY, TRAP, WALL, KnightsCase

_TILES = {EMPTY: Tile(), TRAP: Tile(ground="hazard"), WALL: Tile(ground="wall")}
_ARROWS = {"up": "↑", "right": "→", "down": "↓", "left": "←"}


class KnightsView(View):
    legend = (
        ("actor", texts.LEGEND_ORDERED),
        ("moved", texts.LEGEND_PUSHED),
        ("blocked", texts.LEGEND_BLOCKED),
        ("gone", texts.LEGEND_DEAD),
        ("hazard", texts.LEGEND_TRAP),
        ("wall", texts.LEGEND_WALL),
    )

    def __init__(self, case: KnightsCase) -> None:
        self._tiles = [[_TILES[ground] for ground in row] for row in case.board]

    def heading(self, number: int) -> Text:
        return texts.STEP(step=number)

    def tell(self, step: Step) -> list[Text]:
        told = [_sentence(event, step) for event in step.events if event["kind"] != "push"]
        pushes = [
            texts.PUSH(by=event["by"], knight=event["knight"]) for event in step.events if event["kind"] == "push"
        ]
        if pushes:
            told.insert(1, texts.PUSHES(pushes=pushes))
        return told

    def draw(self, step: Step) -> Scene:
        roles = _roles(step.events)
        pieces = []
        for knight in step.state["knights"]:
            role, tag = roles.get(knight["knight"], (None, ""))
            if knight["alive"] or role == "gone":
                box = unshown(knight["cell"]), knight["height"], knight["width"]
                pieces.append(Piece(*box, str(knight["knight"]), f"♥{knight['health']}", role, tag))
        marks = [Mark(unshown(event["wall"]), "blocked") for event in step.events if event.get("wall")]
        return Scene(self._tiles, pieces, marks, tally=texts.TALLY(total=step.state["total"]))


def _sentence(event: Event, step: Step) -> Text:
    match event:
        case {"kind": "order", "knight": knight, "direction": way}:
            return texts.ORDER(knight=knight, way=WAYS[way])
        case {"kind": "cancelled", "knight": knight, "wall": wall}:
            return texts.WALLED(knight=knight, cell=spot(wall)) if wall else texts.AT_EDGE(knight=knight)
        case {"kind": "move", "knights": knights}:
            return texts.MOVE(count=len(knights)) if len(knights) > 1 else texts.MOVES_ALONE
        case {"kind": "damage", "knight": knight, "damage": damage, "dies": dies}:
            health = step.state["knights"][knight - 1]["health"]
            return (texts.DIES if dies else texts.HURT)(knight=knight, damage=damage, health=health)
    return texts.IGNORED


def _roles(events: list[Event]) -> dict[int, tuple[Role, str]]:
    roles: dict[int, tuple[Role, str]] = {}
    for event in events:
        arrow = _ARROWS[events[0]["direction"]]
        match event:
            case {"kind": "order", "knight": knight}:
                roles[knight] = "actor", arrow
            case {"kind": "push", "knight": knight}:
                roles[knight] = "moved", arrow
            case {"kind": "cancelled", "knight": knight}:
                roles[knight] = "blocked", arrow
            case {"kind": "damage", "knight": knight, "damage": damage, "dies": dies}:
                roles[knight] = "gone" if dies else "moved", f"{arrow} -{damage}"
    return roles
