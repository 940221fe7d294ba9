"""Inside a step: which of the true states a program passes through, and the first that it misses."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from gridjudge.core.watch import Key, Phase, Values
from gridjudge.watching.following import Follower, Lesson, follow
from gridjudge.watching.holders import mismatches

Subjects = set[tuple[int, Key]]
"""Each is a follower's index and a key."""


class Habits(NamedTuple):
    """The phases whose state a program was seen to pass through, and those that it skipped in a step that was right.

    `work` pairs each phase with the index of each follower whose field the rules change in it, and `lines` with
    each line that was seen to do that work.
    """

    passed: set[str | None]
    skipped: set[str | None]
    work: set[tuple[str | None, int]]
    lines: set[tuple[str | None, int]]

    def tells_apart(self, line: int, its_phase: str | None, other: str | None) -> bool:
        return (its_phase, line) in self.lines and (other, line) not in self.lines


class Blame(NamedTuple):
    """The first wrong phase, and the subjects that it is about."""

    phase: Phase
    keys: set[Key]


class Passage:
    """The states that a program's followers went through in one round, beside the moments of that step."""

    def __init__(self, followers: Sequence[Follower], lesson: Lesson, step: int) -> None:
        self._truth, self._step = lesson.truth, step
        self._holders = [follower.holder for follower in followers]
        subjects = self._right(0)
        self._states: list[list[Values]] = []
        self._lines: list[int] = []
        for look in lesson.trace.round(step):
            state = [holder.read(look.variables, keys) for holder, keys in zip(self._holders, subjects, strict=True)]
            if state not in self._states[-1:]:
                self._states.append(state)
                self._lines.append(look.line)

    def walk(self) -> Iterator[tuple[int, int, bool]]:
        """Each moment that changes the state, where the program stood before it, and whether it appears from there."""
        position = 0
        for moment in filter(self._changed_by, self._truth.within(self._step)):
            found = self.find(moment, position)
            yield moment, position, found is not None
            position = position if found is None else found

    def find(self, moment: int, start: int = 0, only: Subjects | None = None) -> int | None:
        for position in range(start, len(self._states)):
            wrong = self._wrong(position, moment)
            if not (wrong if only is None else wrong & only):
                return position
        return None

    def blame(self, habits: Habits) -> Blame | None:
        """None where the fault could as well lie at the end of the phase before, or in one that cannot be seen."""
        last_seen, is_blurred = self._truth.end_of(self._step - 1), False
        for moment, position, appears in self.walk():
            if appears:
                # A state that the program does not always pass through may have come about by chance.
                last_seen, is_blurred = moment, self._truth.phase_name(moment) in habits.skipped
            elif self._truth.phase_name(moment) in habits.skipped:
                is_blurred = True
            else:
                is_unsure = is_blurred or self._is_undone(last_seen, position)
                if is_unsure or self._is_mistaken_for(last_seen, moment, position, habits):
                    return None
                return self._blame_between(last_seen, moment, position, habits)
        return None

    def _is_mistaken_for(self, last_seen: int, missed: int, position: int, habits: Habits) -> bool:
        """Whether one of these two phases' work may have been taken for the other's."""
        earlier, later = self._truth.phase_name(last_seen), self._truth.phase_name(missed)
        if last_seen not in self._truth.within(self._step) or earlier == later:
            return False
        if position + 1 < len(self._lines) and habits.tells_apart(self._lines[position + 1], earlier, later):
            return True
        # A point for a blow and a point for lasting the turn look alike, but for the line that gives it.
        is_alike = self._changed_by(last_seen) <= self._changed_by(missed)
        return is_alike and not habits.tells_apart(self._lines[position], earlier, later)

    def _is_undone(self, moment: int, position: int) -> bool:
        """Whether the program went back from this moment to the step's start: it may only have been trying it out."""
        start = self._truth.end_of(self._step - 1)
        return moment != start and self.find(start, position + 1) is not None

    def _blame_between(self, last_seen: int, missed: int, position: int, habits: Habits) -> Blame | None:
        phase, due = self._truth.moments[missed].phase, self._changed_by(missed)
        strays = [wrong for one in range(position, len(self._states)) if (wrong := self._wrong(one, last_seen))]
        is_done = self.find(missed, position, due) is not None
        early = {key for wrong in takewhile(due.isdisjoint, strays) for _, key in wrong}
        for idle in (self._truth.moments[moment].phase for moment in range(last_seen + 1, missed)):
            if idle and idle.piece in early:
                # Unless the later phase did its own work well, it may be what pushed this piece.
                return Blame(idle, early) if is_done or not (phase and phase.piece) else None
        if phase is None:
            return None
        strayed = strays[0] if strays else set()
        blame = Blame(phase, {key for _, key in due | strayed})
        if missed == self._truth.within(self._step)[0] or strayed & due or phase.piece in {key for _, key in strayed}:
            return blame
        later = set().union(*map(self._changed_by, range(missed, self._truth.end_of(self._step) + 1)))
        is_its_kind_of_work = all((phase.name, at) in habits.work for at, _ in strayed - later)
        return blame if is_its_kind_of_work and not is_done else None

    def work(self) -> Iterator[tuple[str | None, int]]:
        """Each phase's name, with the index of each follower whose field it changes."""
        for moment in self._truth.within(self._step):
            yield from ((self._truth.phase_name(moment), at) for at, _ in self._changed_by(moment))

    def lines(self) -> Iterator[tuple[str | None, int]]:
        """Each phase's name, with each line that changed the state in it, for as long as the phases all appear."""
        for moment, position, _ in takewhile(lambda passed: passed[2], self.walk()):
            written = self._lines[position + 1 : (self.find(moment, position) or 0) + 1]
            yield from ((self._truth.phase_name(moment), line) for line in written if line)

    def _right(self, moment: int) -> list[Values]:
        return [self._truth.values(moment, holder.field) for holder in self._holders]

    def _wrong(self, position: int, moment: int) -> Subjects:
        triples = enumerate(zip(self._holders, self._states[position], self._right(moment), strict=True))
        return {(at, key) for at, (holder, held, right) in triples for key in mismatches(holder.field, held, right)}

    def _changed_by(self, moment: int) -> Subjects:
        pairs = enumerate(zip(self._right(moment - 1), self._right(moment), strict=True))
        return {(at, key) for at, (old, new) in pairs for key in new if new[key] != old[key]}


def habits_of(followers: Sequence[Follower], lessons: Sequence[Lesson], steps: int) -> Habits:
    """`lessons` were recorded closely for their first `steps`."""
    habits = Habits(set(), set(), set(), set())
    for lesson in lessons:
        right_until = min(follow(follower, *lesson).right_until for follower in followers)
        for step in range(1, min(steps, right_until + 1, lesson.truth.last_step) + 1):
            passage = Passage(followers, lesson, step)
            habits.work.update(passage.work())
            habits.lines.update(passage.lines() if step <= right_until else ())
            for moment, _, appears in passage.walk():
                if appears and moment != lesson.truth.end_of(step):
                    habits.passed.add(lesson.truth.phase_name(moment))
                elif not appears and step <= right_until:
                    habits.skipped.add(lesson.truth.phase_name(moment))
    return habits


def catches_up(followers: Sequence[Follower], lessons: Sequence[Lesson], steps: int) -> bool:
    """Whether a state that is missing at the end of its round usually appears in the next: the work was put off."""
    caught = []
    for lesson in lessons:
        first = min((lapse.at.step for follower in followers if (lapse := follow(follower, *lesson).lapse)), default=0)
        if first and (late := range(first, min(steps, lesson.truth.last_step))):
            caught.append(all(_appears_late(followers, lesson, step) for step in late))
    return sum(caught) >= max(2, len(caught) * 2 / 3)


def _appears_late(followers: Sequence[Follower], lesson: Lesson, step: int) -> bool:
    return Passage(followers, lesson, step + 1).find(lesson.truth.end_of(step)) is not None
