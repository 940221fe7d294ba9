"""Comparing one holder with the true state, tick by tick."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from gridjudge.core.watch import Key, Values
from gridjudge.watching.holders import Holder, mismatches
from gridjudge.watching.traces import Trace, Variables
from gridjudge.watching.truth import Truth


class Lesson(NamedTuple):
    """One case as the rules play it, and as the program did."""

    truth: Truth
    trace: Trace


class Timing(NamedTuple):
    """After n rounds the program has played n + `shift` steps, but for the phases from `puts_off` on."""

    shift: int = 0
    puts_off: str | None = None


PLAIN = Timing()


@dataclass(frozen=True)
class Follower:
    """A program that `stops_short` leaves the last step unfinished, once it knows the answer.

    That is only `harmless` if its answers are right all the same.
    """

    holder: Holder
    timing: Timing = PLAIN
    stops_short: bool = False
    harmless: bool = False


class Checkpoint(NamedTuple):
    """The variables after a round, and the true moment that they should show."""

    step: int
    round: int
    moment: int
    variables: Variables


class Lapse(NamedTuple):
    """The `keys` that are wrong at a checkpoint. It is `unfinished` if each has a value that was right on the way."""

    at: Checkpoint
    keys: list[Key]
    unfinished: bool = False


class Course(NamedTuple):
    """How a follower fared on one case, up to its first lapse. It is `sure` if it saw every value to the end.

    Of the true state's `changes`, it `followed` so many with a change of its own.
    """

    lapse: Lapse | None
    right_until: int
    starts_right: bool
    changes: int
    followed: int
    sure: bool


def checkpoints(timing: Timing, truth: Truth, trace: Trace) -> Iterator[Checkpoint]:
    """A program that leaves its loop too early stands in its last state for the steps that remain."""
    rounds = len(trace.ticks)
    for number in range(max(rounds, truth.last_step + 1 - timing.shift) if trace.is_whole else rounds):
        step = number + timing.shift
        if step >= 0 and (truth.is_whole or step <= truth.last_step):
            yield Checkpoint(step, number, truth.before(step, timing.puts_off), trace.ticks[min(number, rounds - 1)])


def stored_at(holder: Holder, trace: Trace, at: Checkpoint, subjects: Values) -> Values:
    """Each tick is compared under many timings, and most variables stay the same from one tick to the next."""
    reading = holder.place, id(at.variables.get(holder.variable))
    if (stored := trace.readings.get(reading)) is None:
        stored = trace.readings[reading] = holder.stored(at.variables, subjects)
    return stored


def follow(follower: Follower, truth: Truth, trace: Trace) -> Course:
    holder, field = follower.holder, follower.holder.field
    right_until, changes, followed, sure = -1, 0, 0, trace.is_whole and truth.is_whole
    lapse = start = previous = None
    was_held: Values = {}
    for at in checkpoints(follower.timing, truth, trace):
        right = truth.values(at.moment, field)
        held = holder.meaning(stored_at(holder, trace, at, right))
        old = truth.values(previous.moment, field) if previous else right
        changed = [] if right == old else [key for key, value in right.items() if value not in (old[key], None)]
        taken = [key for key, value in old.items() if value and not right[key]] if field.kinds else []
        changes += len(changed) + len(taken)
        followed += sum(was_held.get(key) == old[key] and held[key] not in field.kinds for key in taken)
        followed += sum(was_held.get(key) != held[key] == right[key] for key in changed)
        sure = sure and not (field.flag and None in held.values())
        if keys := mismatches(field, held, right):
            found = Lapse(at, keys, _is_unfinished(holder, held, keys, truth, at))
            if at.step == 0:
                start = found  # a program may still set it up, so alone this shows nothing
            elif trace.is_right and _is_after_the_game(at, truth, holder):
                sure = False
            elif not (found.unfinished and _may_be_unfinished(follower, at, truth, trace)):
                lapse = start if start and at.step == 1 else found
                break
            elif not follower.harmless:
                sure = sure and not mismatches(field, held, truth.values(-1, field))
        right_until, previous, was_held = min(at.step, truth.last_step), at, held
    return Course(lapse, right_until, not start and bool(trace.ticks), changes, followed, sure)


def _is_after_the_game(at: Checkpoint, truth: Truth, holder: Holder) -> bool:
    """Programs may spoil their state on finding that nothing is left to do, which is harmless if they stop there."""
    if at.step != truth.last_step or not at.step:
        return at.step > truth.last_step
    return truth.values(-1, holder.field) == truth.values(truth.end_of(at.step - 1), holder.field)


def _is_unfinished(holder: Holder, held: Values, keys: list[Key], truth: Truth, at: Checkpoint) -> bool:
    if at.step < max(1, truth.last_step - 1):
        return False
    way = range(truth.end_of(min(at.step, truth.last_step) - 1), len(truth.moments))
    wrong = (mismatches(holder.field, held, truth.values(moment, holder.field)) for moment in way)
    return not set(keys).intersection(*wrong)


def _may_be_unfinished(follower: Follower, at: Checkpoint, truth: Truth, trace: Trace) -> bool:
    if follower.timing != PLAIN:
        return trace.is_whole and at.round >= len(trace.ticks) - 1
    return follower.stops_short and len(trace.ticks) > truth.last_step and at.step >= truth.last_step
