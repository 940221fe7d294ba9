"""Where in a program's variables one field of the state may be kept, and how to read it from there."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import Any, Literal, cast

from gridjudge.core.watch import Field, Key, Values
from gridjudge.watching.traces import Variables


class Slot(Enum):
    """An index that depends on the subject: a part of its key, row * columns + column, or every item in turn."""

    FIRST, SECOND, THIRD, FLAT, EACH = range(5)
    __hash__ = object.__hash__  # Enum's own is Python code, and holders are hashed by the thousand


Path = tuple[str | int, ...]
Template = tuple[str | int | Slot, ...]
Gathering = Literal["length", "sum"]


@dataclass(frozen=True)
class Holder:
    """The program counts subjects from `base`, and its values are `offset` off.

    With `id_paths`, the items at EACH are records that name their own subject, and where the template ends there,
    the value is how many do. Without, the least item is taken, which gives a corner from a list of cells.
    A flag is set where the program holds one of `marks`, clear at one of `blanks`, and otherwise unknown.
    A `flipped` board counts the second part of a key from the far end, as for heights that are stored top down.
    For things that are piled up, it is the first.
    A board with `sky` has that many more rows on top. A headcount is `gathered` where a cell holds a collection.
    """

    field: Field
    template: Template
    base: int = 0
    offset: int = 0
    id_paths: tuple[Path, ...] = ()
    marks: frozenset[int | None] = frozenset()
    blanks: frozenset[int | None] = frozenset()
    flipped: bool = False
    sky: int = 0
    gathered: Gathering | None = None

    @property
    def variable(self) -> str:
        return str(self.template[0])

    @property
    def pattern(self) -> str:
        """Such as `knights[i][4]`."""
        letters = iter("ijkl")
        return as_code(tuple(next(letters) if isinstance(step, Slot) else step for step in self.template))

    @property
    def intricacy(self) -> tuple[int, ...]:
        """Of holders that do equally well, a global one with a short path is the likeliest to be the state."""
        return ":" in self.variable, len(self.id_paths), len(self.template), self.sky

    def read(self, variables: Variables, subjects: Values) -> Values:
        """The values as the rules count them."""
        return self.meaning(self.stored(variables, subjects))

    def meaning(self, stored: Values) -> Values:
        if self.field.flag:
            meanings = dict.fromkeys(self.blanks, 0) | dict.fromkeys(self.marks, 1)
            return {key: meanings.get(value) for key, value in stored.items()}
        if self.field.headcount:
            return {key: value or 0 for key, value in stored.items()}
        offset = self.offset
        return {key: value if value is None else value - offset for key, value in stored.items()} if offset else stored

    def stored(self, variables: Variables, subjects: Values) -> Values:
        if self.flipped:
            last = max(subjects)
            found = replace(self, flipped=False).stored(variables, {last: None, **flip(subjects, self.field)})
            return {key: found[_flipped(key, last, self.field)] for key in subjects}
        if self.id_paths:
            records = self._records(variables)
            return {key: records.get(_lowered(key, self.sky)) for key in subjects}
        if self._is_a_plain_board:
            return self._on_a_plain_board(node_at(variables, self.template[:-2]), subjects)
        columns = self._columns(subjects)
        value_at = (
            _GATHERERS[self.gathered] if self.gathered else _value_at if Slot.EACH in self.template else _number_at
        )
        return {key: value_at(variables, self._filled(key, columns)) for key in subjects}

    def path_to(self, key: Key, subjects: Values) -> Path:
        """The smallest part of the variables that holds this subject's value."""
        path = self._filled(_flipped(key, max(subjects), self.field) if self.flipped else key, self._columns(subjects))
        return cast(Path, path[: path.index(Slot.EACH)] if Slot.EACH in path else path)

    def _on_a_plain_board(self, board: Any, subjects: Values) -> Values:
        """The commonest holder, and most of the work of watching, so each row is looked up once."""
        rows = {row: node_at(board, (row + self.base + self.sky,)) for row in {key[0] for key in subjects}}
        return {key: _number_at(rows[key[0]], (key[1] + self.base,)) for key in subjects}

    def _columns(self, subjects: Values) -> int:
        return max(subjects)[1] + 1 if Slot.FLAT in self.template else 0

    def _filled(self, key: Key, columns: int) -> Template:
        path, key = list(self.template), _lowered(key, self.sky)
        for at, part in self._slots:
            path[at] = self.base + (key[part] if part is not None else key[0] * columns + key[1])
        return tuple(path)

    @cached_property
    def _slots(self) -> list[tuple[int, int | None]]:
        """Where in the template each part of a key goes. None stands for the flat index."""
        slots = ((at, step) for at, step in enumerate(self.template) if isinstance(step, Slot))
        return [(at, None if slot is Slot.FLAT else slot.value) for at, slot in slots if slot is not Slot.EACH]

    @cached_property
    def _is_a_plain_board(self) -> bool:
        slots = tuple(step for step in self.template if isinstance(step, Slot))
        return slots == self.template[-2:] == (Slot.FIRST, Slot.SECOND) and not self.gathered

    @cached_property
    def place(self) -> str:
        """Alike for holders that read the same numbers, whatever they take them to mean."""
        records = self.id_paths and (self.id_paths, self.marks)
        return repr((self.field.name, self.template, self.base, self.flipped, self.sky, self.gathered, records))

    def _records(self, variables: Variables) -> dict[tuple[int | None, ...], int | None]:
        at = self.template.index(Slot.EACH)
        records, inside = _items(node_at(variables, self.template[:at])), self.template[at + 1 :]
        parts = ([node_at(record, path) for record in records] for path in self.id_paths)
        keys = list(
            zip(*([one - self.base if type(one) is int else None for one in part] for part in parts), strict=True)
        )
        if not inside:
            return dict(Counter(keys))
        found: dict[tuple[int | None, ...], int | None] = {}
        for key, record in zip(keys, records, strict=True):
            # Marks of several kinds may share a cell, so any of its records can set the flag.
            if key not in found or (self.marks and _value_at(record, inside) in self.marks):
                found[key] = _value_at(record, inside)
        return found


def flip(values: Values, field: Field) -> Values:
    last = max(values)
    return {_flipped(key, last, field): value for key, value in values.items()}


def _flipped(key: Key, last: Key, field: Field) -> Key:
    return (last[0] - key[0], *key[1:]) if field.kinds else (key[0], last[1] - key[1], *key[2:])


def lowered(values: Values, rows: int) -> Values:
    return {_lowered(key, rows): value for key, value in values.items()} if rows else values


def _lowered(key: Key, rows: int) -> Key:
    return (key[0] + rows, *key[1:]) if rows else key


def as_code(path: Path) -> str:
    """A path as the learner would write it, without the function that a local belongs to."""
    steps = (step if isinstance(step, str) and step[0] == "." else f"[{step}]" for step in path[1:])
    return str(path[0]).rpartition(":")[2] + "".join(steps)


def node_at(node: Any, path: Template) -> Any:
    for step in path:
        if type(node) is list:
            node = node[step] if type(step) is int and 0 <= step < len(node) else None
        else:
            node = node.get(step) if type(node) is dict else None
    return node


def children(node: Any) -> Iterable[tuple[str | int, Any]]:
    return enumerate(node) if isinstance(node, list) else node.items() if isinstance(node, dict) else ()


def _items(node: Any) -> list[Any]:
    return node if type(node) is list else [child for _, child in children(node)]


def _value_at(node: Any, path: Template) -> int | None:
    if Slot.EACH in path:
        at = path.index(Slot.EACH)
        values = (_value_at(item, path[at + 1 :]) for item in _items(node_at(node, path[:at])))
        return min((value for value in values if value is not None), default=None)
    return _number_at(node, path)


def _number_at(node: Any, path: Template) -> int | None:
    found = node_at(node, path)
    # A fraction, from / in place of //, is passed on as it is, so that the report can show it.
    return cast(int, found + 0) if isinstance(found, (int, float)) else None


def _length_at(node: Any, path: Template) -> int | None:
    found = node_at(node, path)
    return len(found) if isinstance(found, list | dict) else None


def _sum_at(node: Any, path: Template) -> int | None:
    found = node_at(node, path)
    return sum(item for item in _items(found) if type(item) is int) if isinstance(found, list | dict) else None


_GATHERERS = {"length": _length_at, "sum": _sum_at}


def mismatches(field: Field, held: Values, truth: Values) -> list[Key]:
    """The subjects whose held value the rules cannot account for."""
    if held == truth:
        return []
    in_use = (field.kinds or set(truth.values()) - {None}) if field.when_gone == "unused" else set()

    def agrees(mine: int | None, right: int | None) -> bool:
        if right is not None:
            return mine == right or (field.flag and mine is None)
        return (mine or 0) <= 0 if field.when_gone == "spent" else mine not in in_use

    return [
        key for key, right in truth.items() if (held[key] != right or right is None) and not agrees(held[key], right)
    ]
