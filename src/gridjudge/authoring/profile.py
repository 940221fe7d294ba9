"""What happens in one game, in terms that fit any problem: its features, and how large its quantities get."""

from typing import Any, NamedTuple

from gridjudge.authoring.notes import Feature, Notes, Quantity
from gridjudge.authoring.trials import Trial, extent_of, rare_kind
from gridjudge.core.problem import Problem

RARE = "rare"
OF_STATE = START, STATE, ANSWER = "start", "state", "answer"
_STEPS_WITH_STATE = (4, 16, 64, 256)  # a copy of the state after every step would cost more than the game
_CELLS_PER_EVENT = 40


class Reading(NamedTuple):
    """How much a case has of one quantity."""

    case: Any
    height: float
    steps: int
    work: int


class Profile(NamedTuple):
    """`work` is about what the case costs the rules to read and play, in events."""

    trial: Trial
    features: frozenset[Feature]
    quantities: dict[Quantity, float]
    steps: int
    work: int

    @property
    def cost(self) -> int:
        """The same for a learner's program, which goes over the whole board in every step."""
        rows, columns = extent_of(self.trial.case) or (0, 0)
        return self.work + self.steps * rows * columns // _CELLS_PER_EVENT

    def reading(self, quantity: Quantity) -> Reading:
        return Reading(self.trial.case, self.quantities.get(quantity, 0), self.steps, self.work)


def profile_of(problem: Problem[Any], case: Any) -> Profile:
    notes = Notes(extent_of(case))
    answer = _play(problem, case, notes, with_state=True)
    trial = Trial(case, problem.write(case), problem.write_answer(answer), rare_kind(problem, case))
    features = {*notes.features(), *([(RARE, trial.rare)] if trial.rare else [])}
    if catalogue := problem.catalogue():
        features.update(("situation", one.when.say("en")) for one in catalogue.situations if one.holds(case))
    return Profile(trial, frozenset(features), notes.quantities(), notes.steps, _work(notes, trial.text))


def reading_of(problem: Problem[Any], case: Any, quantity: Quantity, most_steps: int) -> Reading | None:
    """Far cheaper than a profile. None if the game goes on for more steps."""
    notes = Notes(only=quantity[0])
    _play(problem, case, notes, quantity[0] in OF_STATE, most_steps)
    if notes.steps > most_steps:
        return None
    return Reading(case, notes.quantities().get(quantity, 0), notes.steps, _work(notes, problem.write(case)))


def _play(problem: Problem[Any], case: Any, notes: Notes, with_state: bool, most_steps: int | None = None) -> Any:
    game = problem.rules(case)
    if with_state:
        notes.measure((START,), game.state())
    for events in game.play():
        notes.add_step(events)
        if most_steps is not None and notes.steps > most_steps:
            return None
        if with_state and notes.steps in _STEPS_WITH_STATE:
            notes.measure((STATE,), game.state())
    answer = game.answer()
    if with_state:
        notes.measure((STATE,), game.state())
        notes.measure((ANSWER,), answer)
    return answer


def _work(notes: Notes, text: str) -> int:
    return notes.events + 4 * notes.steps + len(text) // 8
