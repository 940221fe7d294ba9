"""Matching a program's answers on the suite to variants of the rules, alone and combined."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from statistics import fmean
from typing import Any, NamedTuple

from gridjudge.checking.examiner import Outcome
from gridjudge.core.game import Game
from gridjudge.core.mistakes import Catalogue, Mistake, Variant, answer_by, can_combine, combine
from gridjudge.core.problem import Problem

Theory = tuple[Variant, ...]
"""Faults that are supposed to be in the program at once."""
Prediction = Mapping[int, str | None]
"""A theory's answers by suite index, where they are not the right ones. None is a crash or a hang."""

LEAST_EVIDENCE = 3
_MOST_FAULTS = 5
_SHORTLIST, _STARTS = 6, 3
_LEAST_AGREEMENT, _LEAST_AGREEMENT_UNREFUTED = 0.7, 0.6
_PLENTY = 15
_MOST_SAMENESS = 0.9
_MOST_CHANCE, _MOST_HABIT = 0.3, 0.6


class Match(NamedTuple):
    """`evidence` lists the inputs on which, beside the `rest`, only this variant accounts for a wrong answer."""

    variant: Variant
    rest: Theory
    evidence: list[int]


class Matcher:
    def __init__(self, problem: Problem[Any], catalogue: Catalogue[Any], outcomes: Mapping[int, Outcome]) -> None:
        self._problem, self._catalogue, self._outcomes = problem, catalogue, outcomes
        self._right = catalogue.suite.answers
        self._answers = {at: outcome.answer for at, outcome in outcomes.items() if outcome.answer is not None}
        self._wrong = {at for at, answer in self._answers.items() if answer != self._right[at]}
        # Variants of one mistake that the suite cannot tell apart would only crowd others off a shortlist.
        wrong = catalogue.suite.wrong
        first = {(one.mistake, *wrong[one.id].items()): one for one in reversed(catalogue.variants)}
        self._distinct = list(reversed(first.values()))
        self._predictions: dict[frozenset[Variant], Prediction] = {frozenset(): {}}
        self._played: dict[frozenset[Variant], dict[int, str | None]] = {}

    def rules(self, theory: Theory) -> type[Game[Any]]:
        return combine(sorted(theory, key=self._catalogue.variants.index)) if theory else self._problem.rules

    def predict(self, theory: Theory) -> Prediction:
        if (key := frozenset(theory)) not in self._predictions:
            wrong = ((at, answer) for at, answer in self._answers_by(theory) if answer != self._right[at])
            self._predictions[key] = self._catalogue.suite.wrong[theory[0].id] if len(theory) == 1 else dict(wrong)
        return self._predictions[key]

    def _answers_by(self, theory: Theory) -> Iterator[tuple[int, str | None]]:
        """A combination is only played, last and once, where the stored answers of its parts leave it in doubt."""
        stored, in_doubt = [self._catalogue.suite.wrong[variant.id] for variant in theory], []
        for at, answer in self._answers.items():
            alone = [wrong[at] for wrong in stored if at in wrong]
            if not alone or alone == [answer] or len(theory) == 1:
                yield at, alone[0] if alone else self._right[at]
            else:
                in_doubt.append(at)
        rules, played = self.rules(theory), self._played.setdefault(frozenset(theory), {})
        for at in in_doubt:
            if at not in played:
                played[at] = answer_by(self._problem, rules, self._outcomes[at].case)
            yield at, played[at]

    def misses(self, theory: Theory) -> set[int]:
        """The inputs on which the program answers otherwise than the theory."""
        prediction = self.predict(theory)
        doubtful = (self._wrong | prediction.keys()) & self._answers.keys()
        return {at for at in doubtful if self._is_missed(at, prediction.get(at, self._right[at]))}

    def _is_missed(self, at: int, foretold: str | None) -> bool:
        """Where a theory cannot tell, it explains no wrong answer, and a right one does not speak against it."""
        return at in self._wrong if foretold is None else foretold != self._answers[at]

    def theories(self) -> Iterator[Theory]:
        """The likeliest first. A poor first choice can lead astray, so the others start from other mistakes."""
        # Enough faults together stop everything from moving, so they would "explain" a program that always prints 0.
        alike = Counter(frozenset(answer.split()) for answer in self._answers.values())  # however long a list of 0s is
        others = len(self._answers) - max(alike.values(), default=0)
        is_yes_or_no = len(set(self._right)) == 2  # then most answers are alike as soon as a fault leans one way
        if others < (2 * LEAST_EVIDENCE if is_yes_or_no else (1 - _MOST_SAMENESS) * len(self._answers)):
            return
        if not (best := self._grown(())):
            return
        yield best
        firsts: dict[Mistake, Variant] = {}
        for variant in sorted(self._shortlist(()), key=lambda one: len(self.misses((one,)))):
            firsts.setdefault(variant.mistake, variant)
        yield from (self._grown((first,)) for first in islice(firsts.values(), 1, _STARTS))

    def _grown(self, theory: Theory) -> Theory:
        """Add the variant that explains most, for as long as one helps, and then try exchanging each."""
        while len(theory) < _MOST_FAULTS and self.misses(theory):
            longer = self._extended(theory)
            if len(self.misses(longer)) > len(self.misses(theory)) - LEAST_EVIDENCE + 1:
                break
            theory = longer
        for variant in theory if len(theory) > 1 else ():
            rest = _without(theory, variant)
            options = [rest, theory, *([self._extended(rest)] if self.misses(theory) else [])]
            theory = min(options, key=lambda option: len(self.misses(option)))
        return theory

    def _extended(self, theory: Theory) -> Theory:
        best = theory
        for option in ((*theory, variant) for variant in self._shortlist(theory)):
            if best is theory or self._misses_fewer(option, than=len(self.misses(best))):
                best = option
        return best

    def _misses_fewer(self, theory: Theory, than: int) -> bool:
        """Playing a combination is most of a diagnosis's work, so it stops as soon as the answer is no."""
        count = 0
        for at, answer in self._answers_by(theory):
            count += self._is_missed(at, answer)
            if count >= than:
                break
        return count < than

    def _shortlist(self, theory: Theory) -> list[Variant]:
        """The variants most worth adding, judged by their stored answers alone."""
        misses, explained = self.misses(theory), self.predict(theory)

        def promise(variant: Variant) -> float:
            stored = self._catalogue.suite.wrong[variant.id]
            hits = sum(at in misses and answer == self._answers[at] for at, answer in stored.items())
            overlaps = len(misses & stored.keys())
            refuted = sum(at in self._answers and at not in misses and at not in explained for at in stored)
            return hits + overlaps / 4 - refuted

        open_to = [one for one in self._distinct if all(can_combine(one, other) for other in theory)]
        promises = {variant: promise(variant) for variant in open_to}
        ranked = sorted((variant for variant in open_to if promises[variant] > 0), key=lambda one: -promises[one])
        if not theory:
            return ranked
        # Beside a fault that changes nearly every answer, only where a variant is exposed says anything.
        exposed = {variant: self._catalogue.suite.wrong[variant.id].keys() for variant in open_to}
        likeness = {
            one: len(misses & inputs) / len(misses | inputs) for one, inputs in exposed.items() if misses & inputs
        }
        alike = sorted(likeness, key=lambda one: -likeness[one])
        return list(dict.fromkeys([*ranked[:_SHORTLIST], *alike[:_SHORTLIST]]))

    def proven(self, theory: Theory, variant: Variant) -> Iterator[Match]:
        """The ways in which the suite bears out one variant of the theory.

        Two variants of a mistake may share the work of one fault that neither quite is, so each is also tried without
        the other. For a special case, the general mistake may stand in.
        """
        others = tuple(other for other in theory if other.mistake is not variant.mistake)
        for rest in dict.fromkeys([_without(theory, variant), others]):
            general = (one for one in self._shortlist(rest) if one.mistake is variant.mistake.special_case_of)
            for candidate in (variant, *general):
                match = Match(candidate, rest, self._evidence((*rest, candidate), candidate))
                if match.evidence and self._stands_out((*rest, candidate), match):
                    yield match
                    break

    def agreement(self, match: Match) -> tuple[int, int]:
        """On how many inputs the program answers as foretold, of how many on which the variant matters."""
        telling = self._telling(theory := (*match.rest, match.variant), match.variant)
        return len(set(telling) - self.misses(theory)), len(telling)

    def _telling(self, theory: Theory, variant: Variant) -> list[int]:
        full, rest, right = self.predict(theory), self.predict(_without(theory, variant)), self._right
        return [at for at in self._answers if full.get(at, right[at]) not in (rest.get(at, right[at]), None)]

    def _evidence(self, theory: Theory, variant: Variant) -> list[int]:
        """The wrong answers that the variant explains, unless it fails too often or could have done so by luck."""
        telling, misses = self._telling(theory, variant), self.misses(theory)
        agreeing = [at for at in telling if at not in misses]
        evidence = [at for at in agreeing if at in self._wrong]
        refuting = len(set(telling) - self.misses(_without(theory, variant)))
        # Other faults spoil some of the telling inputs, which matters less when hardly any speak against the variant.
        unrefuted = len(agreeing) >= max(_PLENTY, 10 * refuting)
        if not evidence or len(agreeing) < (_LEAST_AGREEMENT_UNREFUTED if unrefuted else _LEAST_AGREEMENT) * len(
            telling
        ):
            return []
        # A program that often prints 0 for no known reason would match any variant that predicts 0.
        luck = self._luck(evidence, self._answers.keys() - set(telling), misses)
        if self._luck(evidence, self._answers.keys() - self.predict((variant,)).keys(), self._wrong) > _MOST_HABIT:
            return []
        unexplained = len(misses) / len(self._answers)
        # Among many unexplained answers, some variant or other will always mend a few.
        needed = max(LEAST_EVIDENCE + math.floor(20 * max(luck, unexplained)), len(misses) // 3)
        return sorted(evidence) if luck <= _MOST_CHANCE and len(evidence) >= needed else []

    def _luck(self, evidence: list[int], elsewhere: set[int], strays: set[int]) -> float:
        """How often, on other inputs with the same right answer, the program gives the same wrong one."""
        same = Counter((self._right[at], self._answers[at]) for at in elsewhere & strays)
        alike = Counter(self._right[at] for at in elsewhere)
        return fmean(same[self._right[at], self._answers[at]] / (alike[self._right[at]] + 1) for at in evidence)

    def _stands_out(self, theory: Theory, match: Match) -> bool:
        """Whether several inputs tell the variant from every variant of another mistake."""
        rest, misses = _without(theory, match.variant), self.misses(theory)
        for rival in self._shortlist(rest):
            is_another = match.variant.mistake not in (rival.mistake, rival.mistake.special_case_of)
            if is_another and self._misses_fewer((*rest, rival), than=len(misses) + LEAST_EVIDENCE):
                return False
        return True


def _without(theory: Theory, variant: Variant) -> Theory:
    return tuple(other for other in theory if other is not variant)
