"""What each variant answers on each input, and which inputs are needed to expose them and tell them apart."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from gridjudge.authoring import texts
from gridjudge.authoring.budget import Hang, time_limit
from gridjudge.authoring.errors import described
from gridjudge.authoring.trials import Trial
from gridjudge.core.mistakes import Variant, strict_answer_by
from gridjudge.core.problem import Problem
from gridjudge.core.text import Text

EXPOSURES = 12
DISTINCTIONS = 5
_SECONDS_OF_A_HANG = 5.0


class Entry(NamedTuple):
    """`wrong` has the answers that are not the right one. `alike` has, for each exposed variant, all that agree."""

    trial: Trial
    wrong: dict[Variant, str | None]
    alike: dict[Variant, frozenset[Variant]]

    @property
    def stored_size(self) -> int:
        """About how many bytes it takes in the suite file."""
        answers = {self.trial.answer, *self.wrong.values()}
        return len(self.trial.text) * 11 // 10 + 3 * len(self.wrong) + sum(6 + len(one or "") for one in answers)


class Evidence:
    """How far some entries go to expose each variant, and to tell it from the variants of other mistakes."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.exposures: Counter[Variant] = Counter()
        self._agreements: defaultdict[Variant, Counter[Variant]] = defaultdict(Counter)
        self._rivals: dict[Variant, frozenset[Variant]] = {}
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        for variant, alike in entry.alike.items():
            self.exposures[variant] += 1
            self._agreements[variant].update(alike)
            self._rivals.pop(variant, None)

    def distinctions(self, variant: Variant, rival: Variant) -> int:
        """On how many entries the variant is wrong, and unlike the rival."""
        return self.exposures[variant] - self._agreements[variant][rival]

    def rivals(self, variant: Variant) -> frozenset[Variant]:
        """The variants of other mistakes that it has agreed with, and is not yet told from often enough."""
        if variant not in self._rivals:
            others = (one for one in self._agreements[variant] if one.mistake is not variant.mistake)
            self._rivals[variant] = frozenset(one for one in others if self.distinctions(variant, one) < DISTINCTIONS)
        return self._rivals[variant]

    def is_served(self, variant: Variant) -> bool:
        return self.exposures[variant] >= EXPOSURES and not self.rivals(variant)

    def helped_by(self, entry: Entry) -> list[Variant]:
        pairs = entry.alike.items()
        return [one for one, alike in pairs if self.exposures[one] < EXPOSURES or not self.rivals(one) <= alike]


class Ledger:
    """`faults` has the variants that crashed or hung, where they should have raised Undefined."""

    def __init__(self, problem: Problem[Any], variants: Sequence[Variant]) -> None:
        self.problem, self.variants = problem, variants
        self.entries: dict[str, Entry] = {}
        self.evidence = Evidence()
        self.faults: dict[Variant, Text] = {}
        self._hanging: set[Variant] = set()

    def answer(self, variant: Variant, case: Any) -> str | None:
        if variant in self._hanging:
            return None
        try:
            with time_limit(_SECONDS_OF_A_HANG):
                return strict_answer_by(self.problem, variant.rules, case)
        except Hang:
            self._hanging.add(variant)
            self.faults[variant] = texts.VARIANT_HANGS(id=variant.id, input=self.problem.write(case))
        except Exception as error:
            fault = texts.VARIANT_CRASHES(id=variant.id, error=described(error), input=self.problem.write(case))
            self.faults.setdefault(variant, fault)
        return None

    def enter(self, trial: Trial) -> Entry:
        if trial.text not in self.entries:
            answers = {variant: self.answer(variant, trial.case) for variant in self.variants}
            self.entries[trial.text] = entry = entry_of(trial, answers)
            self.evidence.add(entry)
        return self.entries[trial.text]

    def by_size(self, entries: Iterable[Entry]) -> list[Entry]:
        return sorted(entries, key=lambda entry: (self.problem.size(entry.trial.case), entry.trial.text))

    def needed(self, room: int) -> list[Entry]:
        """Each variant's smallest and purest inputs, and others that expose and part them, in about `room` bytes."""
        smallest = self.by_size(self.entries.values())
        ordinary = {variant for entry in smallest if not entry.trial.rare for variant in entry.alike}
        smallest = [
            _only_for(entry, entry.alike.keys() - ordinary) if entry.trial.rare else entry for entry in smallest
        ]
        purest = sorted(smallest, key=lambda entry: len({variant.rule for variant in entry.wrong}))
        chosen = {entry.trial.text: entry for entry in (*_first_for_each(smallest), *_first_for_each(purest))}
        room -= sum(entry.stored_size for entry in chosen.values())
        rest = [entry for entry in purest if entry.trial.text not in chosen]
        more = _most_helpful(rest, Evidence(chosen.values()), room)
        return [self.entries[entry.trial.text] for entry in (*chosen.values(), *more)]


def entry_of(trial: Trial, answers: dict[Variant, str | None]) -> Entry:
    wrong = {variant: answer for variant, answer in answers.items() if answer != trial.answer}
    groups = defaultdict(list)
    for variant, answer in wrong.items():
        if answer is not None:
            groups[answer].append(variant)
    return Entry(trial, wrong, {one: alike for alike in map(frozenset, groups.values()) for one in alike})


def _only_for(entry: Entry, variants: set[Variant]) -> Entry:
    return entry._replace(alike={one: alike for one, alike in entry.alike.items() if one in variants})


def _first_for_each(entries: list[Entry]) -> Iterable[Entry]:
    return {variant: entry for entry in reversed(entries) for variant in entry.alike}.values()


def _most_helpful(entries: list[Entry], evidence: Evidence, room: int) -> list[Entry]:
    """Greedily. An entry's help only ever falls, so it is counted again only when it comes to the top."""
    heap, chosen = sorted((-len(entry.alike), at) for at, entry in enumerate(entries)), []
    while heap:
        promised, at = heapq.heappop(heap)
        helped = len(evidence.helped_by(entries[at])) if entries[at].stored_size <= room else 0
        if 0 < helped < -promised:
            heapq.heappush(heap, (-helped, at))
        elif helped:
            chosen.append(entries[at])
            evidence.add(entries[at])
            room -= entries[at].stored_size
    return chosen
