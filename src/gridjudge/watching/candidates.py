"""The few holders of a field that are worth following through all the lessons."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from gridjudge.core.watch import Field, Values
from gridjudge.watching.following import Lesson, Timing, checkpoints
from gridjudge.watching.guessing import Leaves, fits, fitting, leaves
from gridjudge.watching.holders import Holder, flip
from gridjudge.watching.traces import Variables

_SAMPLES_PER_LESSON = 2  # later ones are too often spoilt by the program's fault
_HEATS = ((8, 40), (24, 12))  # on how many samples the holders are compared, and how many of them go on
_LEAST_FITS = 2
_MOST_ZEROS = 600


class _Sample(NamedTuple):
    variables: Variables
    truth: Values


class Candidates:
    def __init__(self, lessons: Sequence[Lesson], mind_the_time: Callable[[], None]) -> None:
        self._lessons, self._mind_the_time = lessons, mind_the_time
        self._leaves: dict[int, Leaves] = {}
        self.of = cache(self._guessed)

    def _guessed(self, field: Field, timings: tuple[Timing, ...], lessons: int, flipped: bool = False) -> list[Holder]:
        """Guessed from so many lessons under each timing. Those that fit the most others come first."""
        scores: dict[Holder, int] = {}
        for timing in timings:
            samples = sorted((self._samples(field, timing, lesson) for lesson in self._lessons), key=_poverty)
            fitted = (self._fitting(field, one, flipped) for some in samples[:lessons] for one in some)
            for holder, score in _screened(list(dict.fromkeys(chain(*fitted))), samples).items():
                scores[holder] = max(score, scores.get(holder, 0))
        return _best(scores, _HEATS[-1][1])

    def _samples(self, field: Field, timing: Timing, lesson: Lesson) -> list[_Sample]:
        def telling() -> Iterator[_Sample]:
            last = None
            for at in checkpoints(timing, *lesson):
                values = lesson.truth.values(at.moment, field)
                if values != last and any(values.values()):
                    yield _Sample(at.variables, last := values)

        return list(islice(telling(), _SAMPLES_PER_LESSON))

    def _fitting(self, field: Field, sample: _Sample, flipped: bool) -> Iterator[Holder]:
        self._mind_the_time()
        if (tick := id(sample.variables)) not in self._leaves:
            self._leaves[tick] = _telling_leaves(sample.variables)
        truth = flip(sample.truth, field) if flipped else sample.truth
        holders = fitting(field, sample.variables, self._leaves[tick], truth)
        return (replace(holder, flipped=True) for holder in holders) if flipped else holders


def _telling_leaves(variables: Variables) -> Leaves:
    """The zeros of an array that is made for the largest input would each be tried as a holder."""
    found = (list(leaves({name: value})) for name, value in variables.items())
    return [(path, value) for some in found for path, value in some if value or len(some) <= _MOST_ZEROS]


def _poverty(samples: Sequence[_Sample]) -> int:
    """The more distinct and large numbers a lesson starts with, the fewer variables match it by chance."""
    present = [(*key, value) for one in samples for key, value in one.truth.items() if value]
    return -len({number for numbers in present for number in numbers if number > 1}) if present else 1


def _screened(holders: list[Holder], by_lesson: Sequence[Sequence[_Sample]]) -> dict[Holder, int]:
    samples = [one for some in by_lesson for one in some]
    scores, done = dict.fromkeys(holders, 0), 0
    for until, places in _HEATS:
        for holder in scores:
            scores[holder] += sum(fits(holder, *sample) for sample in samples[done:until])
        scores, done = {holder: scores[holder] for holder in _best(scores, places)}, until
    return {holder: score for holder, score in scores.items() if score >= _LEAST_FITS}


def _best(scores: dict[Holder, int], places: int) -> list[Holder]:
    return sorted(scores, key=lambda holder: (-scores[holder], holder.intricacy))[:places]
