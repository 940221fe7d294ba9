"""Learning which of a program's variables hold the state, on small fixed inputs rather than on the failing one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from gridjudge.core.watch import Field, Form, Watch
from gridjudge.watching.observer import Moment
from gridjudge.watching.tables import Table, guesses, mismatches

Lesson = Sequence[Moment]

# A faulty program gets some lessons wrong as well, so a table need not be perfect.
_LEAST_RIGHT_STARTS = 0.6
_LEAST_CHANGES_FOLLOWED = 0.3
_GUESSING_LESSONS = 3


class Record(NamedTuple):
    """How a table fared: the lessons on which it parted from the rules, and the steps that it got right."""

    table: Table
    departed: frozenset[int]
    steps_right: int


class Layout(NamedTuple):
    """`complete` means that every aspect of the state was found in some form."""

    tables: list[Table]
    complete: bool


def learn_layout(watch: Watch[Any], lessons: Sequence[Lesson]) -> Layout:
    tables, complete = [], True
    for aspect in watch.aspects:
        forms = [(form, [record for field in form for record in _best(watch, field, lessons)]) for form in aspect]
        whole = [records for form, records in forms if _is_whole(form, records)]
        complete = complete and bool(whole)
        found = whole or [records for _, records in forms if records]
        # A form that departs on lessons where another does not is a scratch copy or a look-alike.
        fewest = min(map(_departures, found), default=0)
        tables += [record.table for records in found if _departures(records) == fewest for record in records]
    return Layout(tables, complete)


def _is_whole(form: Form, records: list[Record]) -> bool:
    return {record.table.field.name for record in records} == {field.name for field in form}


def _departures(records: list[Record]) -> int:
    return len(frozenset().union(*(record.departed for record in records)))


def _best(watch: Watch[Any], field: Field, lessons: Sequence[Lesson]) -> list[Record]:
    """The tables that follow this field furthest, the plainest first."""
    candidates: dict[Table, None] = {}
    for lesson in lessons[:_GUESSING_LESSONS]:
        for moment in lesson[:2]:
            truth = watch.values(moment.truth.state, field.name)
            for table in dict.fromkeys(guesses(field, moment.variables, truth)):
                if table not in candidates and not mismatches(field, table.read(moment.variables, truth), truth):
                    candidates[table] = None
    records = [record for table in candidates if (record := _fairest_trial(watch, table, lessons))]
    most = max((record.steps_right for record in records), default=0)
    best = [record for record in records if record.steps_right == most]
    return sorted(
        best, key=lambda record: (":" in str(record.table.path[0]), len(record.table.id_paths), len(record.table.path))
    )


def _fairest_trial(watch: Watch[Any], table: Table, lessons: Sequence[Lesson]) -> Record | None:
    """Some programs leave a dead piece's value in place and flag it elsewhere, which is no fault."""
    strict = _trial(watch, table, lessons)
    if table.field.when_gone == "anything" or (strict and not strict.departed):
        return strict
    lenient = _trial(watch, replace(table, field=table.field._replace(when_gone="anything")), lessons)
    return (
        lenient
        if lenient and (not strict or lenient.steps_right > strict.steps_right + 3 or not lenient.departed)
        else strict
    )


def _trial(watch: Watch[Any], table: Table, lessons: Sequence[Lesson]) -> Record | None:
    departed, steps_right, right_starts, changes, followed = set(), 0, 0, 0, 0
    for number, lesson in enumerate(lessons):
        before = None
        for moment in lesson:
            if before and not moment.finished:
                break
            truth = watch.values(moment.truth.state, table.field.name)
            held = table.read(moment.variables, truth)
            changed = [key for key in truth if before and truth[key] not in (before[key], None)]
            changes += len(changed)
            followed += sum(held[key] == truth[key] for key in changed)
            if mismatches(table.field, held, truth):
                departed.add(number)
                break
            right_starts += before is None
            steps_right += 1
            before = truth
    if right_starts < _LEAST_RIGHT_STARTS * len(lessons) or followed < max(2, _LEAST_CHANGES_FOLLOWED * changes):
        return None
    return Record(table, frozenset(departed), steps_right)
