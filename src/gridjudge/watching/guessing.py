"""Holders that would explain a program's variables at one moment, found by values and never by names."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice, product
from math import prod
from typing import Any, get_args

from gridjudge.core.watch import Field, Key, Values
from gridjudge.watching.holders import Gathering, Holder, Path, Slot, Template, children, lowered, mismatches, node_at
from gridjudge.watching.traces import Variables

_BASES = (0, 1, 2)  # some programs pad their boards, and count from 1 as well
_LARGEST_RECORD = 14
_MOST_READINGS = 9  # a row of zeros could name a subject in thousands of ways
_FEW = 3
_KEY_PARTS = (Slot.FIRST, Slot.SECOND, Slot.THIRD)

Leaves = list[tuple[Path, int]]


def leaves(node: Any, path: Path = ()) -> Iterator[tuple[Path, int]]:
    for step, child in children(node):
        if isinstance(child, int):
            yield (*path, step), child
        elif child:
            yield from leaves(child, (*path, step))


def fitting(field: Field, variables: Variables, numbers: Leaves, truth: Values) -> Iterator[Holder]:
    """The holders that agree with the whole of `truth`. `numbers` are the leaves of `variables`."""
    for sky in range(field.sky + 1) if any(truth.values()) else ():
        yield from (replace(one, sky=sky) for one in _fitting(field, variables, numbers, lowered(truth, sky)))


def _fitting(field: Field, variables: Variables, numbers: Leaves, truth: Values) -> Iterator[Holder]:
    present = {key: value for key, value in truth.items() if value}
    # The subject whose key and value are the least likely to be met by chance.
    key = max(present, key=lambda key: (len(set(key)), 0 not in key[:1], present[key], key))
    guess = _flag_holders if field.flag else _headcount_holders if field.headcount else _value_holders
    for holder in dict.fromkeys(guess(field, variables, numbers, key, truth)):
        if fits(holder, variables, truth):
            yield holder


def fits(holder: Holder, variables: Variables, truth: Values) -> bool:
    """A few subjects are tried first, which rules most holders out. The last one gives a flat array's width."""
    if len(truth) > _FEW and not holder.id_paths:
        few = [*islice(filter(truth.get, truth), _FEW), next(reversed(list(truth)))]
        if not _agrees(holder, variables, {key: truth[key] for key in few}):
            return False
    return _agrees(holder, variables, truth)


def _agrees(holder: Holder, variables: Variables, truth: Values) -> bool:
    if not holder.field.flag:
        return not mismatches(holder.field._replace(when_gone="anything"), holder.read(variables, truth), truth)
    stored = holder.stored(variables, truth)
    return {stored[key] for key in truth if truth[key]}.isdisjoint(stored[key] for key in truth if not truth[key])


def _value_holders(field: Field, variables: Variables, numbers: Leaves, key: Key, truth: Values) -> Iterator[Holder]:
    offsets = [base - 1 for base in _BASES] if field.numbering else [0]
    for path, value in numbers:
        if (offset := value - (truth[key] or 0)) in offsets:
            # Records of a cell and a number are a piece's place.
            may_be_recorded = key and not (field.numbering and len(key) == 2)
            records = list(_records_around([path], variables)) if may_be_recorded else []
            for base in _BASES if key else (0,):
                for template in _indexed(field, base, path, key, truth):
                    yield Holder(field, template, base, offset)
                for template, id_paths in _recorded(base, path, key, records):
                    yield Holder(field, template, base, offset, id_paths)


def _flag_holders(field: Field, variables: Variables, numbers: Leaves, key: Key, truth: Values) -> Iterator[Holder]:
    for base in _BASES:
        indices = {part + base for part in key}
        for path, _ in numbers:
            if len(path) == 2 or indices.issubset(path):
                yield from (Holder(field, one, base) for one in _indexed(field, base, path, key, truth))
        for record, members in _records_around((path for path, value in numbers if value == key[0] + base), variables):
            for id_paths in _id_paths(members, key, base):
                for inside in [(), *(where for where, _ in members if where not in id_paths)]:
                    yield Holder(field, (*record[:-1], Slot.EACH, *inside), base, id_paths=id_paths)


def _headcount_holders(
    field: Field, variables: Variables, numbers: Leaves, key: Key, truth: Values
) -> Iterator[Holder]:
    yield from _value_holders(field, variables, numbers, key, truth)
    for base in _BASES:
        indices = {part + base for part in key}
        inside_the_cell = (path for path, _ in numbers if indices.issubset(path))
        for cell in dict.fromkeys(path[:end] for path in inside_the_cell for end in range(3, len(path))):
            for gathered, template in product(get_args(Gathering), _indexed(field, base, cell, key, truth)):
                yield Holder(field, template, base, gathered=gathered)
        for record, members in _records_around((path for path, value in numbers if value == key[0] + base), variables):
            for id_paths in _id_paths(members, key, base):
                yield Holder(field, (*record[:-1], Slot.EACH), base, id_paths=id_paths)


def _indexed(field: Field, base: int, path: Path, key: Key, truth: Values) -> Iterator[Template]:
    indices = [at for at, step in enumerate(path) if isinstance(step, int)]
    options = ([at for at in indices if path[at] == part + base] for part in key)
    shapes = [dict(zip(places, _KEY_PARTS, strict=False)) for places in product(*options)]
    shapes = [shape for shape in shapes if len(shape) == len(key)]
    if len(key) == 2:
        flat = key[0] * (max(truth)[1] + 1) + key[1] + base
        shapes += [{at: Slot.FLAT} for at in indices if path[at] == flat]
    for shape in shapes:
        template = tuple(shape.get(at, step) for at, step in enumerate(path))
        yield template
        for at in indices if field.numbering and len(key) == 1 else ():
            if max(shape) < at < len(path) - 1:
                yield *template[:at], Slot.EACH, *template[at + 1 :]


def _recorded(
    base: int, path: Path, key: Key, records: Iterable[tuple[Path, Leaves]]
) -> Iterator[tuple[Template, tuple[Path, ...]]]:
    for record, members in records:
        for id_paths in _id_paths(members, key, base):
            if (inside := path[len(record) :]) not in id_paths:
                yield (*record[:-1], Slot.EACH, *inside), id_paths


def _records_around(paths: Iterable[Path], variables: Variables) -> Iterator[tuple[Path, Leaves]]:
    """Each small item of a collection that one of these leaves lies in, with its members."""
    items = (path[:end] for path in paths for end in range(2, len(path)) if isinstance(path[end - 1], int))
    for record in dict.fromkeys(items):
        members = list(islice(leaves(node_at(variables, record)), _LARGEST_RECORD + 1))
        if len(members) <= _LARGEST_RECORD:
            yield record, members


def _id_paths(members: Leaves, key: Key, base: int) -> Iterator[tuple[Path, ...]]:
    options = [[where for where, value in members if value == part + base] for part in key]
    readings = product(*options) if prod(map(len, options)) <= _MOST_READINGS else ()
    return (id_paths for id_paths in readings if len(set(id_paths)) == len(key))
