"""Where in a program's variables one field of the state may be kept, and how to read it from there."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, permutations, product
from typing import Any, cast

from gridjudge.core.watch import Field, Key, Values

Tree = dict[str, Any]
"""A program's variables by name. Below them, a key is an index such as '3' or a member such as '.hp'."""
Path = tuple[str, ...]

FLAT, EACH = "flat", "*"
_LARGEST_RECORD = 14


@dataclass(frozen=True)
class Table:
    """In `path`, an int stands for that part of the subject's key, FLAT for row * columns + column, and EACH for
    every item. With `id_paths`, the items are records that name their own subject. Without, the least is taken,
    which gives a corner from a list of cells. The program counts subjects from `base`, and values are `offset` off.
    """

    field: Field
    path: tuple[str | int, ...]
    base: int = 0
    offset: int = 0
    id_paths: tuple[Path, ...] = ()

    def read(self, tree: Tree, subjects: Values) -> Values:
        if self.id_paths:
            records = self._records(tree)
            found = {key: records.get(key) for key in subjects}
        else:
            found = {key: _value_at(tree, self.path_to(key, subjects)) for key in subjects}
        return {key: value if value is None else value - self.offset for key, value in found.items()}

    def path_to(self, key: Key, subjects: Values) -> Path:
        def step(part: str | int) -> str:
            if part == FLAT:
                return str(key[0] * (max(subjects)[1] + 1) + key[1] + self.base)
            return str(key[part] + self.base) if isinstance(part, int) else part

        return tuple(map(step, self.path))

    def focus(self, key: Key, subjects: Values) -> Path:
        """The smallest part of the variables that holds this subject's value."""
        path = self.path_to(key, subjects)
        return path[: path.index(EACH)] if EACH in path else path

    def _records(self, tree: Tree) -> dict[tuple[int | None, ...], int | None]:
        path = tuple(map(str, self.path))
        at = path.index(EACH)
        found: dict[tuple[int | None, ...], int | None] = {}
        for record in _items_at(tree, path[:at]):
            parts = (_value_at(record, id_path) for id_path in self.id_paths)
            key = tuple(part if part is None else part - self.base for part in parts)
            found.setdefault(key, _value_at(record, path[at + 1 :]))
        return found


def as_code(path: Path) -> str:
    """A path as the learner would write it, without the function that a local belongs to."""
    return path[0].rpartition(":")[2] + "".join(step if step[0] == "." else f"[{step}]" for step in path[1:])


def _node_at(node: Any, path: Path) -> Any:
    for step in path:
        node = node.get(step) if isinstance(node, dict) else None
    return node


def _items_at(tree: Any, path: Path) -> list[Any]:
    node = _node_at(tree, path)
    return list(node.values()) if isinstance(node, dict) else []


def _value_at(tree: Any, path: Path) -> int | None:
    if EACH in path:
        at = path.index(EACH)
        values = (_value_at(item, path[at + 1 :]) for item in _items_at(tree, path[:at]))
        return min((value for value in values if value is not None), default=None)
    node = _node_at(tree, path)
    # A fraction, from / in place of //, is passed on as it is, so that the report can show it.
    return cast(int, node) if isinstance(node, int | float) else None


def leaves(node: Any, path: Path = ()) -> Iterator[tuple[Path, int]]:
    if isinstance(node, int):
        yield path, node
    elif isinstance(node, dict):
        for step, child in node.items():
            yield from leaves(child, (*path, step))


def guesses(field: Field, tree: Tree, truth: Values) -> Iterator[Table]:
    """Tables that would explain where one telling value is, found by that value and never by a name."""
    present = {key: value for key, value in truth.items() if value}
    if not present:
        return
    key = max(present, key=lambda key: (len(set(key)), key[0] > 0, present[key], key))
    for path, value in leaves(tree):
        offset = value - present[key]
        if offset == 0 or (offset == -1 and field.numbering):
            for base in (0, 1):
                yield from _indexed(Table(field, path, base, offset), key, truth)
                yield from _recorded(Table(field, path, base, offset), key, tree)


def _indexed(found: Table, key: Key, truth: Values) -> Iterator[Table]:
    path = found.path
    indices = [at for at, step in enumerate(path) if at and str(step).isdecimal()]
    shapes: list[dict[int, str | int]] = [
        dict(zip(places, range(len(key)), strict=True)) for places in permutations(indices, len(key))
    ]
    shapes += [{at: FLAT} for at in indices if len(key) == 2]
    for shape in shapes:
        template = tuple(shape.get(at, step) for at, step in enumerate(path))
        table = replace(found, path=template)
        if table.path_to(key, truth) == path:
            yield table
            for at in indices if found.field.numbering and len(key) == 1 else ():
                if max(shape) < at < len(path) - 1:
                    yield replace(found, path=(*template[:at], EACH, *template[at + 1 :]))


def _recorded(found: Table, key: Key, tree: Tree) -> Iterator[Table]:
    path = tuple(map(str, found.path))
    for at in range(1, len(path) - 1):
        members = list(islice(leaves(_node_at(tree, path[: at + 1])), _LARGEST_RECORD + 1))
        if path[at].isdecimal() and len(members) <= _LARGEST_RECORD:
            options = [[where for where, value in members if value == part + found.base] for part in key]
            for id_paths in product(*options):
                if len({*id_paths, path[at + 1 :]}) == len(key) + 1:
                    yield replace(found, path=(*path[:at], EACH, *path[at + 1 :]), id_paths=id_paths)


def mismatches(field: Field, held: Values, truth: Values) -> list[Key]:
    """The subjects whose held value the rules cannot account for."""
    in_use = set(truth.values()) - {None} if field.when_gone == "unused" else set()

    def agrees(mine: int | None, right: int | None) -> bool:
        if right is not None:
            return mine == right
        return (mine or 0) <= 0 if field.when_gone == "spent" else mine not in in_use

    return [key for key, right in truth.items() if not agrees(held[key], right)]
