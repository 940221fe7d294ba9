"""For each kind of declared variable: the forms in which solutions keep it, and the way back from them."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from gridjudge.core.grid import Cell, spot
from gridjudge.core.text import Text, verbatim
from gridjudge.core.watch import Field, Form, Key, Values
from gridjudge.kit import texts
from gridjudge.kit.input import Input
from gridjudge.kit.simulation import Simulation
from gridjudge.kit.space import every_cell
from gridjudge.kit.state import (
    Crowd,
    Headcount,
    Heaps,
    Layer,
    Marks,
    Owners,
    PerPiece,
    Pile,
    Place,
    Places,
    Tally,
    Variable,
)

V = TypeVar("V", bound=Variable[Any])
Held = Mapping[str, Values]
_MOST_LISTED = 1000  # a probe cuts a much longer list short, which would look like a wrong count


class Sought(ABC, Generic[V]):
    """One declared variable, as the watcher sees it."""

    forms: list[Form]
    axes: Sequence[str] = ()
    """The fields that hold a row or a column."""

    def __init__(self, variable: V, case: Input) -> None:
        self.variable, self.name, self._words, self._spot = variable, variable.name, case.words, case.spot

    @abstractmethod
    def values(self, game: Simulation[Any], field: str) -> Values: ...

    @abstractmethod
    def as_held(self, game: Simulation[Any], held: Held) -> Any:
        """The variable's value by a program's fields. What they do not tell stays as it is in the game."""

    def describe(self, field: str, key: Key) -> Text:
        return self._said(self.name, key)

    def _said(self, entry: str, key: Key, otherwise: Text | None = None) -> Text:
        """The sentence under `[state]`, about the piece or the cell of this key."""
        facts = {"piece": key[0] + 1} if len(key) == 1 else {"cell": self._spot((key[0], key[1]))} if key else {}
        if f"state.{entry}" in self._words:
            return self._words[f"state.{entry}"](**facts)
        return (otherwise or texts.UNWORDED[len(key)])(name=self._words.name(self.name), **facts)


class SoughtTally(Sought[Tally]):
    def __init__(self, variable: Tally, case: Input) -> None:
        super().__init__(variable, case)
        self.forms = [[Field(self.name)]]

    def values(self, game: Simulation[Any], field: str) -> Values:
        return {(): self.variable.of(game)}

    def as_held(self, game: Simulation[Any], held: Held) -> int:
        return held[self.name][()] or 0


class SoughtLayer(Sought[Layer]):
    def __init__(self, variable: Layer, case: Input) -> None:
        super().__init__(variable, case)
        field = Field(self.name, isinstance(variable, Owners), "spent" if variable.spent else "anything")
        self.forms = [[field._replace(sky=variable.sky)]]

    def values(self, game: Simulation[Any], field: str) -> Values:
        layer = self.variable.of(game)
        values = {cell: _unless_spent(layer.get(cell, 0), self.variable) for cell in every_cell(game.case.extent)}
        return values | dict.fromkeys(game.unasked(self.name))

    def as_held(self, game: Simulation[Any], held: Held) -> dict[Key, int]:
        layer = self.variable.of(game)
        unasked = {cell: layer.get(cell, 0) for cell in game.unasked(self.name)}
        return {cell: value or 0 for cell, value in held[self.name].items()} | unasked


class SoughtHeadcount(SoughtLayer):
    def __init__(self, variable: Headcount, case: Input) -> None:
        super().__init__(variable, case)
        self.forms = [[Field(self.name, headcount=True)]]

    def values(self, game: Simulation[Any], field: str) -> Values:
        return _unless_thronged(super().values(game, field))


class SoughtHeaps(SoughtLayer):
    def __init__(self, variable: Heaps, case: Input) -> None:
        super().__init__(variable, case)
        self._kinds = variable.kinds
        self.forms = [[Field(self.name, when_gone="unused", kinds=variable.kinds, lettered=variable.lettered)]]

    def values(self, game: Simulation[Any], field: str) -> Values:
        return {cell: value or None for cell, value in super().values(game, field).items()}

    def as_held(self, game: Simulation[Any], held: Held) -> dict[Key, int]:
        return {cell: value for cell, value in held[self.name].items() if value and value in self._kinds}


class SoughtPile(Sought[Pile]):
    def __init__(self, variable: Pile, case: Input) -> None:
        super().__init__(variable, case)
        self.forms = [[Field(self.name, when_gone="spent", varies=True)]]

    def values(self, game: Simulation[Any], field: str) -> Values:
        pile = dict(enumerate(self.variable.of(game)))
        return {(at,): pile.get(at) for at in range(game.case.steps or 0)}

    def as_held(self, game: Simulation[Any], held: Held) -> list[int]:
        return [value for value in held[self.name].values() if value and value > 0]


class SoughtPerPiece(Sought[PerPiece]):
    def __init__(self, variable: PerPiece, case: Input) -> None:
        super().__init__(variable, case)
        self.forms = [[Field(self.name, when_gone="spent" if variable.spent else "anything")]]

    def values(self, game: Simulation[Any], field: str) -> Values:
        listed = enumerate(self.variable.listed(self.variable.of(game), game.case))
        return {(at,): _unless_spent(value, self.variable) for at, value in listed}

    def as_held(self, game: Simulation[Any], held: Held) -> dict[int, int]:
        true = self.variable.of(game)
        return {at + 1: value or 0 for (at,), value in held[self.name].items() if at + 1 in true}


class SoughtCells(Sought[Marks[Cell]]):
    def __init__(self, variable: Marks[Cell], case: Input) -> None:
        super().__init__(variable, case)
        self.forms = [[Field(self.name, flag=True, sky=variable.sky)]]

    def values(self, game: Simulation[Any], field: str) -> Values:
        marks = self.variable.of(game)
        return {cell: int(cell in marks) for cell in every_cell(game.case.extent)}

    def as_held(self, game: Simulation[Any], held: Held) -> set[Key]:
        return _flagged(held[self.name], self.variable.of(game))


class SoughtKinds(Sought[Marks[Key]]):
    """Marks that are a cell and a kind. Programs keep them all together, or on a board for each kind."""

    def __init__(self, variable: Marks[Key], case: Input, kinds: Iterable[int]) -> None:
        super().__init__(variable, case)
        self._kinds = {f"{self.name}_{kind}": kind for kind in sorted(kinds)}
        self.forms = [[Field(self.name, flag=True)], [Field(name, flag=True) for name in self._kinds]]

    def values(self, game: Simulation[Any], field: str) -> Values:
        marks, cells = self.variable.of(game), every_cell(game.case.extent)
        if field in self._kinds:
            return {cell: int((*cell, self._kinds[field]) in marks) for cell in cells}
        return {(*cell, kind): int((*cell, kind) in marks) for cell in cells for kind in self._kinds.values()}

    def as_held(self, game: Simulation[Any], held: Held) -> set[Key]:
        flags = {self.mark(field, key): flag for field, values in held.items() for key, flag in values.items()}
        return _flagged(flags, self.variable.of(game))

    def mark(self, field: str, key: Key) -> Key:
        return (*key, self._kinds[field]) if field in self._kinds else key

    def describe(self, field: str, key: Key) -> Text:
        mark = self.mark(field, key)
        entry = f"state.{self.name}_{mark[2]}"
        return self._words[entry](cell=spot(mark)) if entry in self._words else verbatim(str(list(mark)))


class SoughtPlace(Sought[Place]):
    """Programs keep a row and a column, or a mark on a board."""

    def __init__(self, variable: Place, case: Input) -> None:
        super().__init__(variable, case)
        self.axes = [f"{self.name}_row", f"{self.name}_column"]
        self.forms = [[Field(axis, numbering=True) for axis in self.axes], [Field(self.name, flag=True)]]

    def values(self, game: Simulation[Any], field: str) -> Values:
        place = self.variable.of(game)
        if field in self.axes:
            return {(): place[self.axes.index(field)] + 1}
        return {cell: int(cell == place) for cell in every_cell(game.case.extent)}

    def as_held(self, game: Simulation[Any], held: Held) -> Key:
        true = self.variable.of(game)
        marked = sorted(_flagged(held.get(self.name, {}), set()) - {true})
        return _by_axes(held, self.axes, (), marked[0] if marked else true)

    def describe(self, field: str, key: Key) -> Text:
        who = self._said(self.name, ())
        if field in self.axes:
            return texts.AXES_OF[self.axes.index(field)](who=who)
        return texts.STANDING_ON(who=who, cell=self._spot((key[0], key[1])))


class SoughtPlaces(Sought[Places]):
    """Programs keep a row and a column for each piece, or a board of the pieces' numbers."""

    def __init__(self, variable: Places, case: Input, prefix: str) -> None:
        super().__init__(variable, case)
        self.axes, self._owner = [f"{prefix}row", f"{prefix}column"], f"{prefix}owner"
        self.forms = [[Field(axis, numbering=True) for axis in self.axes], [Field(self._owner, True, "unused")]]

    def values(self, game: Simulation[Any], field: str) -> Values:
        places = self.variable.of(game)
        if field == self._owner:
            # A board has no room for two pieces on a cell, so nothing is asked of those that share one.
            crowds = Counter(places.values())
            alone = {piece: place for piece, place in places.items() if crowds[place] == 1}
            owners = {cell: piece for piece, place in alone.items() for cell in game.covered(piece, place)}
            return {cell: owners.get(cell) for cell in every_cell(game.case.extent)}
        axis, listed = self.axes.index(field), self.variable.listed(places, game.case)
        return {(at,): place[axis] + 1 if place else None for at, place in enumerate(listed)}

    def as_held(self, game: Simulation[Any], held: Held) -> dict[int, Key]:
        true = self.variable.of(game)
        if self._owner in held and not held.keys() >= set(self.axes):
            pieces = range(1, self.variable.count.of(game.case) + 1)
            last_first = reversed(list(held[self._owner].items()))
            return {piece: cell for cell, piece in last_first if piece and piece in pieces}
        return {piece: _by_axes(held, self.axes, (piece - 1,), place) for piece, place in true.items()}

    def describe(self, field: str, key: Key) -> Text:
        if field == self._owner:
            return self._said(field, key, texts.NUMBER_ON)
        if f"state.{field}" in self._words:
            return self._said(field, key)
        return texts.AXES_OF[self.axes.index(field)](who=self._said(self.name, key))


class SoughtCrowd(SoughtPlaces):
    """Programs keep a row and a column for each piece, or how many stand on each cell."""

    def __init__(self, variable: Crowd, case: Input, prefix: str) -> None:
        super().__init__(variable, case, prefix)
        self._headcount = f"{prefix}headcount"
        self.forms[1] = [Field(self._headcount, headcount=True)]

    def values(self, game: Simulation[Any], field: str) -> Values:
        if field != self._headcount:
            return super().values(game, field)
        counts = Counter(self.variable.of(game).values())
        values: dict[Key, int | None] = {cell: counts[cell] for cell in every_cell(game.case.extent)}
        return _unless_thronged(values | dict.fromkeys(game.unasked(self.name)))

    def as_held(self, game: Simulation[Any], held: Held) -> dict[int, Key]:
        """Those that stand where the rules have one keep its number, and the rest take the numbers that are left."""
        if self._headcount not in held:
            return super().as_held(game, held)
        true, unasked = self.variable.of(game), set(game.unasked(self.name))
        left = Counter({cell: int(count or 0) for cell, count in held[self._headcount].items() if cell not in unasked})
        places: dict[int, Key] = {}
        for piece, cell in true.items():
            if left[cell] > 0 or cell in unasked:
                places[piece] = cell
                left[cell] -= 1
        numbers = dict.fromkeys([*true, *range(1, self.variable.count.of(game.case) + 1)])
        return places | dict(zip((piece for piece in numbers if piece not in places), left.elements(), strict=False))

    def describe(self, field: str, key: Key) -> Text:
        return self._said(field, key, texts.HOW_MANY_ON) if field == self._headcount else super().describe(field, key)


def _unless_thronged(counts: Values) -> Values:
    return counts if sum(filter(None, counts.values())) <= _MOST_LISTED else dict.fromkeys(counts)


def _unless_spent(value: int | None, variable: Variable[Any]) -> int | None:
    return None if variable.spent and (value or 0) <= 0 else value


def _flagged(flags: Values, true: set[Any]) -> set[Key]:
    return {key for key in {*flags, *true} if (key in true if flags.get(key) is None else flags[key])}


def _by_axes(held: Held, axes: Sequence[str], key: Key, otherwise: Key) -> Key:
    parts = (held[axis][key] if axis in held else None for axis in axes)
    return tuple(other if part is None else int(part) - 1 for part, other in zip(parts, otherwise, strict=True))
