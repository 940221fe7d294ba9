"""A simulation's steps in words and as pictures, from its words.toml and its declared state."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, cast

from gridjudge.core.game import Event, State, Step
from gridjudge.core.grid import Cell, unshown
from gridjudge.core.scene import Ground, Mark, Outline, Piece, Role, Scene, Tile, Trail, View
from gridjudge.core.text import Text
from gridjudge.core.texts import WAYS
from gridjudge.kit import texts
from gridjudge.kit.choices import Ranking
from gridjudge.kit.simulation import Case, Simulation
from gridjudge.kit.slips import preference
from gridjudge.kit.state import Layer, Marks, PerPiece, Place, Places, Tally


class Stage(View, Generic[Case]):
    """Tells each event by its sentence under `[events]`. A subclass overrides the parts of the scene that it designs.

    Draw from the step alone: its state may be the one that a solution holds.
    """

    def __init__(self, game: Simulation[Case]) -> None:
        self.case, self.words, self._rules = game.case, game.case.words, type(game)
        self.legend = [(cast(Role | Ground, look), Text(*pair)) for look, pair in self.words.section("legend").items()]

    def heading(self, number: int) -> Text:
        return self.words["step"](step=number)

    def tell(self, step: Step) -> list[Text]:
        return [self.sentence(event) for event in step.events if f"events.{event['kind']}" in self.words]

    def sentence(self, event: Event, key: str | None = None, **more: object) -> Text:
        """The event's sentence, or that under another key. `{tie}` says why a choice won, if it was close."""
        facts = {name: self.worded(name, fact) for name, fact in event.items()}
        return self.words[f"events.{key or event['kind']}"](**facts | {"tie": self._tie(event)} | more)

    def worded(self, name: str, fact: Any) -> object:
        """A fact as it stands in a sentence. Two numbers are a cell, unless the fact's name is a plural."""
        if isinstance(fact, str):
            return WAYS.get(fact, fact)
        if not isinstance(fact, list):
            return fact
        if len(fact) == 2 and isinstance(fact[0], int) and not name.endswith("s"):
            return self.spot(fact)
        return [self.worded("", item) for item in fact]

    def spot(self, pair: Sequence[int]) -> str:
        """A cell of an event or a state as it stands in a sentence."""
        return self.case.spot(unshown(pair))

    def rival(self, event: Event) -> object:
        """What the runner-up of a choice is called."""
        return self.worded("runner_up", event["runner_up"])

    def draw(self, step: Step) -> Scene:
        rows, columns = self.case.extent
        tiles = [[self.tile((row, column), step.state) for column in range(columns)] for row in range(rows)]
        scene = Scene(tiles, list(self.pieces(step)), list(self.marks(step)), list(self.trails(step)), self.tally(step))
        return scene._replace(origin=(self.case.base - 1, self.case.base - 1), outlines=list(self.outlines(step)))

    def tile(self, cell: Cell, state: State) -> Tile:
        if any([cell[0] + 1, cell[1] + 1] in marks for _, marks in self._values(state, Marks)):
            return Tile(ground="wall")
        for _, layer in self._values(state, Layer):
            return Tile(str(value := layer[cell[0]][cell[1]]), "plain" if value else "empty")
        return Tile()

    def pieces(self, step: Step) -> Iterable[Piece]:
        for name, cell in self._values(step.state, Place):
            yield Piece(unshown(cell), 1, 1, name[0].upper(), role="actor")
        for _, cells in self._values(step.state, Places):
            yield from self.crowd(cells)

    def marks(self, step: Step) -> Iterable[Mark]:
        return ()

    def trails(self, step: Step) -> Iterable[Trail]:
        return ()

    def outlines(self, step: Step) -> Iterable[Outline]:
        return ()

    def crowd(self, cells: Iterable[Sequence[int] | None], roles: Mapping[int, Role] | None = None) -> Iterator[Piece]:
        """A piece for each cell of a `Places` in the state, with the number of one that is alone, or else how many."""
        sharing: dict[Cell, list[int]] = {}
        for piece, cell in enumerate(cells, 1):
            if cell:
                sharing.setdefault(self.drawn(cell), []).append(piece)
        for place, pieces in sharing.items():
            role = next(filter(None, map((roles or {}).get, pieces)), None)
            yield Piece(place, 1, 1, f"x{len(pieces)}" if pieces[1:] else self.label(pieces[0]), role=role)

    def tally(self, step: Step) -> Text | None:
        """The sentence `tally`, filled from the state, or else the state's numbers by name."""
        if "tally" in self.words:
            return self.words["tally"](**step.state)
        numbers = self._values(step.state, Tally | PerPiece)
        named = [texts.NAMED_VALUE(name=self.words.name(name), value=str(value)) for name, value in numbers]
        return texts.LISTED(items=named) if named else None

    def _values(self, state: State, kind: Any) -> Iterator[tuple[str, Any]]:
        return ((name, state[name]) for name, one in self._rules.variables().items() if isinstance(one, kind))

    def _tie(self, event: Event) -> Text | str:
        """An event that tells of a ranking's choice has the ranking's name as its kind."""
        if event.get("runner_up") is None:
            return ""
        ranking = getattr(self._rules, event["kind"], None)
        criteria = ranking.criteria if isinstance(ranking, Ranking) else ()
        reasons = (preference(one, self.words) for one in criteria if one.label == event["decided_by"])
        return texts.TIE(rival=self.rival(event), preference=next(reasons, texts.EARLIER_WAY))


def of_kind(step: Step, *kinds: str) -> list[Event]:
    return [event for event in step.events if event["kind"] in kinds]
