"""Rebuilds a problem's mined suite: `python -m tools.mine PROBLEM`. One seed always gives the same file."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from random import Random
from typing import Any

import click

from gridjudge.checking.shrink import shrink_while
from gridjudge.core.mistakes import Catalogue, Variant, answer_by
from gridjudge.core.problem import Problem
from gridjudge.core.suite import Suite
from gridjudge.problems import find_problem
from tools.mutants import Mutant, Test, mutants_of, varied_tests

EXAMPLES = Path(__file__).parent.parent / "examples"
POOL = 8000
EXPOSURES_SEARCHED = 100
FINDS = 5
EXPOSURES = 8
DISTINCTIONS = 4
UNSHRUNK = 80
Need = tuple[str, str]
"""A variant that an input must expose, and another that it must be told from ('' for the true rules)."""


class Miner:
    def __init__(self, problem: Problem[Any], catalogue: Catalogue[Any], seed: int) -> None:
        self.problem, self.catalogue, self.seed = problem, catalogue, seed
        random = Random(seed)
        cases = [catalogue.prospect(random) for _ in range(POOL)]
        self.pool = [Test.of(problem, case) for case in (*cases, *problem.edge_cases())]
        self.exposures: dict[str, list[Test]] = {}
        self.tests: dict[str, Test] = {}
        self.wrong: dict[str, dict[str, str | None]] = {}
        variants = catalogue.variants
        self.needs: Counter[Need] = Counter({(variant.id, ""): EXPOSURES for variant in variants})
        self.needs.update(
            {(a.id, b.id): DISTINCTIONS for a in variants for b in variants if a.mistake is not b.mistake}
        )

    def mine(self) -> Suite:
        for variant in self.catalogue.variants:
            known = sum(bool(wrong.get(variant.id)) for wrong in self.wrong.values())
            self.find(variant, None, FINDS if known < 4 * EXPOSURES else 1)
        by_id = {variant.id: variant for variant in self.catalogue.variants}
        for need in self.needs - Counter(chain.from_iterable(map(self.met_by, self.tests))):
            if sum(need in self.met_by(text, need[0]) for text in self.tests) < self.needs[need]:
                self.find(by_id[need[0]], by_id.get(need[1]), FINDS)
        chosen = self.choose()
        # On a tiny input many faults give the same wrong answer, so some stay as they were generated.
        for test in self.pool[:UNSHRUNK]:
            self.consider(test.case)
            chosen.add(test.text)
        texts = sorted(chosen, key=self.order)
        tests = [self.tests[text] for text in texts]
        wrong = {
            name: {at: self.wrong[text][name] for at, text in enumerate(texts) if name in self.wrong[text]}
            for name in by_id
        }
        return Suite(texts, [test.answer for test in tests], wrong, self.against_mutants(tests))

    def order(self, text: str) -> tuple[object, ...]:
        return self.problem.size(self.tests[text].case), text

    def consider(self, case: Any) -> None:
        test = Test.of(self.problem, case)
        if test.text not in self.tests and not self.problem.broken_limit(case):
            answers = {variant.id: answer_by(self.problem, variant.rules, case) for variant in self.catalogue.variants}
            self.tests[test.text] = test
            self.wrong[test.text] = {name: answer for name, answer in answers.items() if answer != test.answer}

    def find(self, variant: Variant, rival: Variant | None, count: int) -> None:
        """Consider some small inputs on which the variant is wrong and unlike the rival, and their mirror images."""

        def exposes(case: Any, answer: str | None = None) -> bool:
            got = answer_by(self.problem, variant.rules, case)
            if got in (None, answer or self.problem.expected(case)):
                return False
            return rival is None or got != answer_by(self.problem, rival.rules, case)

        start = Random(f"{self.seed} {variant.id}").randrange(POOL)
        pool = self.pool[start:] + self.pool[:start]
        if rival:
            if variant.id not in self.exposures:
                wrong = (
                    test
                    for test in pool
                    if answer_by(self.problem, variant.rules, test.case) not in (None, test.answer)
                )
                self.exposures[variant.id] = list(islice(wrong, EXPOSURES_SEARCHED))
            pool = self.exposures[variant.id]
        found = (test for test in pool if exposes(test.case, test.answer))
        for number, test in enumerate(islice(found, count)):
            small = self.shrunk(test.case, exposes)
            for case in self.catalogue.mirrors(small) if number < 2 else [small]:
                self.consider(case)

    def shrunk(self, case: Any, fails: Callable[[Any], bool]) -> Any:
        return shrink_while(self.problem, case, fails)

    def met_by(self, text: str, only: str | None = None) -> set[Need]:
        wrong = self.wrong[text]
        rivals = ["", *(variant.id for variant in self.catalogue.variants)]
        exposed = [name for name, answer in wrong.items() if answer is not None and only in (None, name)]
        return {(name, rival) for name in exposed for rival in rivals if wrong.get(rival) != wrong[name]}

    def choose(self) -> set[str]:
        """Each variant's smallest and purest inputs, and then whatever else the needs call for, purest first."""
        rule_of = {variant.id: variant.rule for variant in self.catalogue.variants}
        by_size = sorted(self.tests, key=self.order)
        by_purity = sorted(by_size, key=lambda text: len({rule_of[name] for name in self.wrong[text]}))
        chosen: set[str] = set()
        for name in rule_of:
            for ranking in (by_size, by_purity):
                chosen.update(islice((text for text in ranking if self.wrong[text].get(name)), 1))
        left = self.needs - Counter(chain.from_iterable(map(self.met_by, sorted(chosen))))
        met = {text: self.met_by(text) & left.keys() for text in by_purity if text not in chosen}
        while met := {text: useful for text, needs in met.items() if (useful := needs & left.keys())}:
            best = max(met, key=lambda text: len({name for name, _ in met[text]}))
            chosen.add(best)
            left -= Counter(met.pop(best))
        for (name, rival), missing in sorted(left.items()):
            # Two variants are told apart just as well by an input that exposes only the other.
            if missing > 1 and (not rival or left[rival, name] > 1):
                click.echo(f"{name} against {rival or 'the rules'}: {missing} inputs short", err=True)
        return chosen

    def against_mutants(self, tests: list[Test]) -> list[str]:
        """Inputs for the mutants of the right example that the suite and the edge cases let through."""
        known = [*tests, *self.pool[POOL:]]
        if not (example := EXAMPLES / self.problem.name / "right.py").exists():
            return []
        source = example.read_text(encoding="utf-8")
        varied, extra = varied_tests(self.problem, self.seed), list[Test]()
        for mutant in mutants_of(source, self.seed):
            if not mutant.first_failure(self.problem, known + extra):
                extra += self.exposing(mutant, varied)
        return list(dict.fromkeys(test.text for test in extra))

    def exposing(self, mutant: Mutant, tests: Iterable[Test]) -> Iterator[Test]:
        if test := mutant.first_failure(self.problem, tests):
            small = self.shrunk(test.case, lambda case: mutant.fails(self.problem, Test.of(self.problem, case)))
            yield from (Test.of(self.problem, case) for case in self.catalogue.mirrors(small))


@click.command(help=__doc__)
@click.argument("name")
@click.option("--seed", default=0)
def main(name: str, seed: int) -> None:
    problem = find_problem(name)
    catalogue = problem.catalogue()
    if catalogue is None:
        raise click.UsageError(f"{name} has no catalogue of mistakes")
    click.echo(f"Mining for {len(catalogue.variants)} variants, which takes some minutes")
    suite = Miner(problem, catalogue, seed).mine()
    suite.save(catalogue.suite_file)
    click.echo(f"{len(suite.inputs)} inputs for {len(suite.wrong)} variants, and {len(suite.extra)} more for mutants")


if __name__ == "__main__":
    main()
