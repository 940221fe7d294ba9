"""The first wrong phase of a step. A wrong one would be a false accusation, so in doubt none is blamed."""

from itertools import takewhile
from typing import NamedTuple

from gridjudge.core.watch import Key, Phase
from gridjudge.watching.habits import Habits
from gridjudge.watching.passage import Passage, Subjects


class Blame(NamedTuple):
    """The first wrong phase, and the subjects that it is about."""

    phase: Phase
    keys: set[Key]


def blame(passage: Passage, habits: Habits) -> Blame | None:
    """The first phase whose state never appears, or the one before it, if that went on to spoil its own."""
    seen, position, missed = passage.moments[0] - 1, 0, None
    is_blurred = False
    for moment, _, end in passage.walk():
        # A state that the program does not always pass through may be absent by habit, or present by chance.
        is_optional = passage.truth.phase_name(moment) in habits.skipped
        if end is None and not is_optional:
            missed = moment
            break
        is_blurred = is_optional
        if end is not None:
            seen, position = moment, end
    parting = _Parting(passage, habits, seen, position)
    if is_blurred or parting.is_undone():
        return None
    return parting.overdone() if missed is None or parting.is_in_doubt(missed) else parting.up_to(missed)


class _Parting:
    """The last true moment that was `seen`, and what the program did after its `position` there."""

    def __init__(self, passage: Passage, habits: Habits, seen: int, position: int) -> None:
        self._passage, self._habits, self._seen, self._position = passage, habits, seen, position
        self._truth, self._has_begun = passage.truth, seen in passage.moments
        self._strays = passage.strays(seen, position)
        self._first_stray: Subjects = next(iter(self._strays.values()), set())
        self._stray_line = passage.lines[min(self._strays)] if self._strays else 0
        self._stray_phases = {name for name, line in habits.lines if line == self._stray_line}

    def is_undone(self) -> bool:
        """Whether the program went back to the step's start: it may only have been trying the move out."""
        return self._has_begun and self._passage.find(self._passage.moments[0] - 1, self._position + 1) is not None

    def is_in_doubt(self, missed: int) -> bool:
        """Whether the work of the phase that was seen may be taken for that of the missed one, or the reverse."""
        passage, names = self._passage, (self._truth.phase_name(self._seen), self._truth.phase_name(missed))
        if not self._has_begun or names[0] == names[1]:
            return False
        to_come = map(self._truth.phase_name, range(self._seen + 1, passage.moments.stop))
        if self._stray_phases and self._stray_phases.isdisjoint(to_come):
            return True
        # A point for a blow and a point for lasting the turn look alike, but for the line that gives it.
        is_alike = passage.changed_by(self._seen) <= passage.changed_by(missed)
        is_confirmed = self._habits.tells_apart(passage.lines[self._position], *names)
        return self._habits.tells_apart(self._stray_line, *names) or (is_alike and not is_confirmed)

    def overdone(self) -> Blame | None:
        """The phase that was seen, if a line that is only its own then spoils the state for good."""
        passage, phase = self._passage, self._truth.moments[self._seen].phase
        keys = _keys(self._first_stray & passage.wrong(-1, passage.moments[-1]))
        # Where pieces take turns, the same line may run in the turn of one that should have rested.
        if not (phase and keys and self._has_begun) or (self._habits.pieces_take_turns and phase.piece not in keys):
            return None
        users = self._stray_phases.intersection(map(self._truth.phase_name, passage.moments))
        return Blame(phase, keys) if users == {phase.name} else None

    def up_to(self, missed: int) -> Blame | None:
        """The missed phase, or one before it in which a piece should have stayed as it was."""
        passage, phase, strayed = self._passage, self._truth.moments[missed].phase, self._first_stray
        due = passage.changed_by(missed)
        is_done = passage.find(missed, self._position, due) is not None
        early = _keys(set().union(*takewhile(due.isdisjoint, self._strays.values())))
        between = (self._truth.moments[moment].phase for moment in range(self._seen + 1, missed))
        if idle := [one for one in between if one and one.piece in early]:
            # A later piece that also goes wrong may be what pushed this one.
            is_alone = len(idle) == 1 and (is_done or not (phase and phase.piece))
            return Blame(idle[0], early) if is_alone else None
        if phase is None:
            return None
        is_clear = missed == passage.moments[0] or strayed & due or phase.piece in _keys(strayed)
        later = set().union(*map(passage.changed_by, range(missed, passage.moments.stop)))
        is_its_kind_of_work = all((phase.name, at) in self._habits.work for at, _ in strayed - later)
        return Blame(phase, _keys(due | strayed)) if is_clear or (is_its_kind_of_work and not is_done) else None


def _keys(subjects: Subjects) -> set[Key]:
    return {key for _, key in subjects}
