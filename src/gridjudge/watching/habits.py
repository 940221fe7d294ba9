"""How a program goes about a step, as learnt from lessons that were recorded closely for their first steps."""

from collections.abc import Sequence

from gridjudge.watching.following import Follower, Lesson, follow
from gridjudge.watching.passage import Passage

_Name = str | None


class Habits:
    """Phases by name: those whose state it `passed` through, and those that it `skipped` in a step that was right.

    `work` pairs each with the index of each follower that the rules change in it, and `lines` with each line of the
    program that was seen to do so.
    """

    def __init__(self, followers: Sequence[Follower], lessons: Sequence[Lesson], steps: int) -> None:
        self.passed: set[_Name] = set()
        self.skipped: set[_Name] = set()
        self.work: set[tuple[_Name, int]] = set()
        self.lines: set[tuple[_Name, int]] = set()
        phases = (moment.phase for lesson in lessons for moment in lesson.truth.moments)
        self.pieces_take_turns = any(phase and phase.piece for phase in phases)
        for lesson in lessons:
            right_until = min(follow(follower, *lesson).right_until for follower in followers)
            for step in range(1, min(steps, right_until + 1, lesson.truth.last_step) + 1):
                self._learn(Passage(followers, lesson, step), ends_right=step <= right_until)

    def tells_apart(self, line: int, its_phase: _Name, other: _Name) -> bool:
        return (its_phase, line) in self.lines and (other, line) not in self.lines

    def _learn(self, passage: Passage, *, ends_right: bool) -> None:
        is_in_step = ends_right
        for moment, start, end in passage.walk():
            name, is_in_step = passage.truth.phase_name(moment), is_in_step and end is not None
            self.work.update((name, at) for at, _ in passage.changed_by(moment))
            if end is not None and moment != passage.moments[-1]:
                self.passed.add(name)
            if end is not None and is_in_step:
                self.lines.update((name, line) for line in passage.lines[start + 1 : end + 1] if line)
            if end is None and ends_right:
                self.skipped.add(name)


def catches_up(followers: Sequence[Follower], lessons: Sequence[Lesson], steps: int) -> bool:
    """Whether a state that is missing at the end of its round usually appears in the next: the work was put off."""
    caught = []
    for lesson in lessons:
        first = min((lapse.at.step for follower in followers if (lapse := follow(follower, *lesson).lapse)), default=0)
        if first and (late := range(first, min(steps, lesson.truth.last_step))):
            caught.append(all(_appears_late(followers, lesson, step) for step in late))
    return sum(caught) >= max(len(lessons) / 2, len(caught) * 2 / 3)


def _appears_late(followers: Sequence[Follower], lesson: Lesson, step: int) -> bool:
    return Passage(followers, lesson, step + 1).find(lesson.truth.end_of(step)) is not None
