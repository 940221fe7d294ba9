"""Finding scores by what a program prints. One that spoils nearly every score has no right value to be found by."""

from collections.abc import Sequence

from gridjudge.core.watch import Field
from gridjudge.watching.following import Lesson
from gridjudge.watching.guessing import fits, fitting, leaves
from gridjudge.watching.holders import Holder

_LEAST_OUTPUTS = 4


def printed_holders(field: Field, lessons: Sequence[Lesson]) -> list[Holder]:
    """If the answer is this field's last values: the holders whose last values are always what the program prints."""
    endings = []
    for truth, trace in lessons:
        last = truth.values(-1, field)
        if list(last.values()) != trace.expected:
            return []
        if trace.is_whole and len(trace.printed) == len(last):
            endings.append((trace.ticks[-1], dict(zip(last, trace.printed, strict=True))))
    if len({tuple(printed.values()) for _, printed in endings}) < _LEAST_OUTPUTS:
        return []
    variables, printed = max(endings, key=lambda ending: sum(ending[1].values()))
    holders = fitting(field, variables, list(leaves(variables)), printed)
    return [holder for holder in holders if all(fits(holder, *ending) for ending in endings)]
