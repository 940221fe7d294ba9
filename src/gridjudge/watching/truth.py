"""The states that the rules pass through on one case."""

from collections.abc import Iterator
from typing import Any

from gridjudge.core.game import Game
from gridjudge.core.watch import Field, Values, Watchable

_MOST_STEPS = 1000
_EIGHT_WAYS_PADDED = 10  # a cell may hold a headcount for each direction
_MOST_VALUES = 1_000_000  # over all steps, so that a long game on a large board costs a few seconds at most


class Truth:
    """A moment is named by its index in `moments`. `is_whole` unless the game was too long to keep."""

    def __init__(self, watch: Watchable[Any], game: Game[Any]) -> None:
        self._watch, moments = watch, watch.moments(game)
        self.moments = [next(moments)]
        self._values: dict[tuple[int, str], Values] = {}
        fields = [field for aspect in (*watch.aspects, *watch.extras) for form in aspect for field in form]
        self._sky = max((field.sky for field in fields), default=0)
        self._least_reach = _EIGHT_WAYS_PADDED * any(field.headcount for field in fields)
        self._keys = [key for field in fields for key in self.values(0, field)]
        most_steps = min(_MOST_STEPS, 1 + _MOST_VALUES // max(1, len(self._keys)))
        self.is_whole = True
        for moment in moments:
            if moment.step > most_steps:
                self.is_whole = False
                break
            self.moments.append(moment)
        self.last_step = self.moments[-1].step
        self._ends = {moment.step: index for index, moment in enumerate(self.moments)}

    def values(self, index: int, field: Field) -> Values:
        if (index, field.name) not in self._values:
            self._values[index, field.name] = self._watch.values(self.moments[index].state, field.name)
        return self._values[index, field.name]

    def end_of(self, step: int) -> int:
        """Past the last step, the state stays as it is."""
        return self._ends[min(step, self.last_step)]

    def within(self, step: int) -> range:
        return range(self.end_of(step - 1) + 1 if step else 0, self.end_of(step) + 1)

    def before(self, step: int, phase: str | None) -> int:
        """The moment just before this phase first comes in the step, or else the step's end."""
        starts = (index - 1 for index in self.within(step) if phase and self.phase_name(index) == phase)
        return next(starts, self.end_of(step))

    def phase_name(self, index: int) -> str | None:
        phase = self.moments[index].phase
        return phase.name if phase else None

    def later_phases(self) -> Iterator[str]:
        """The phases that follow another in some step."""
        for step in range(1, self.last_step + 1):
            names = list(dict.fromkeys(map(self.phase_name, self.within(step))))
            yield from filter(None, names[1:])

    def reach(self) -> int:
        """How far into a fixed-size array the state can lie, with room for padding."""
        return max(self._least_reach, 3 + self._sky + max((part for key in self._keys for part in key), default=0))
