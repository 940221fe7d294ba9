"""A mistake gets its own name and no other."""

import re
from functools import cache
from itertools import combinations, islice
from random import Random

import pytest

from gridjudge.authoring.budget import confined, watchdog
from gridjudge.checking.casebook import Casebook
from gridjudge.checking.diagnose import diagnose
from gridjudge.checking.examiner import Examiner
from gridjudge.core.mistakes import answer_by, can_combine, combine
from gridjudge.runs.records import Limits
from gridjudge.runs.waiting import finish
from tests.conformance.registry import each_problem
from tests.in_process import InProcess
from tests.support import effort, posix_only, some, thorough

pytestmark = each_problem(lambda problem: problem.catalogue())
_LEAST_SHARE_NAMED = 0.8
_VISIBLE_ON = 6


def suite_cases(problem):
    return list(map(casebook(problem).read, problem.catalogue().suite.inputs))


def stored_answers(problem, variant):
    suite = problem.catalogue().suite
    return [suite.wrong[variant.id].get(at, right) for at, right in enumerate(suite.answers)]


def is_exposed(problem, variant):
    return any(answer is not None for answer in problem.catalogue().suite.wrong[variant.id].values())


@cache
def casebook(problem):
    return Casebook(problem, 0)


def diagnosis_of(problem, answers, rules=None):
    """For a program that gives these answers on the suite's inputs, and plays any other input by these rules."""
    known = dict(zip(suite_cases(problem), answers, strict=True))
    runner = InProcess(
        problem,
        lambda case: known[case] if case in known else rules and answer_by(problem, rules, case),
        None if problem.function else casebook(problem).read,
    )
    return finish(diagnose(Examiner(problem, runner, Limits(), casebook(problem)), None))


def names(diagnosis):
    return {named.mistake.id for named in diagnosis.named}


def true_names(*variants):
    return {mistake.id for one in variants for mistake in (one.mistake, one.mistake.special_case_of) if mistake}


def test_each_variant_gets_its_own_name_alone(problem):
    """A derived one may be too like another mistake to be named, but must never be taken for it."""
    variants = some([one for one in problem.catalogue().variants if is_exposed(problem, one)], 5)
    unnamed = []
    for variant in variants:
        diagnosis = diagnosis_of(problem, stored_answers(problem, variant), variant.rules)
        if variant.derived and not diagnosis.named:
            unnamed.append(variant.id)
            continue
        assert names(diagnosis) == {variant.mistake.id}, variant.id
        assert [rule for rule, status in diagnosis.rules.items() if status == "wrong"] == [variant.rule], variant.id
    assert len(unnamed) <= max(2, (1 - _LEAST_SHARE_NAMED) * len(variants)), unnamed


def test_a_variant_that_fresh_inputs_do_not_bear_out_is_not_named(problem):
    variant = next(one for one in problem.catalogue().variants if is_exposed(problem, one) and not one.derived)
    assert names(diagnosis_of(problem, stored_answers(problem, variant), problem.rules)) == set()


def test_a_variant_changes_no_state_after_its_last_phase(problem):
    """Otherwise its first wrong step would seem to come later than a program's with the same fault."""
    catalogue, watch = problem.catalogue(), problem.watch()
    for variant in some([one for one in catalogue.variants if is_exposed(problem, one)], 40):
        at = next(at for at, answer in catalogue.suite.wrong[variant.id].items() if answer is not None)
        case = suite_cases(problem)[at]
        ends = {one.step: watch.shown(one.state) for one in watch.moments(variant.rules(case))} if watch else {}
        assert all(ends.get(step.step, step.state) == step.state for step in variant.rules(case).steps()), variant.id


def visible_pairs(problem):
    """Two faults in different rules, where neither hides the other, and the answers that they give together."""
    catalogue = problem.catalogue()
    pairs = list(combinations([one for one in catalogue.variants if is_exposed(problem, one)], 2))
    for one, other in Random(0).sample(pairs, min(200, len(pairs))):
        if can_combine(one, other) and one.rule != other.rule and one.mistake is not other.mistake:
            rules = combine((one, other))
            both = [answer_by(problem, rules, case) for case in suite_cases(problem)]
            views = (
                zip(both, stored_answers(problem, it), catalogue.suite.answers, strict=True) for it in (one, other)
            )
            if all(sum(got not in (None, own, right) for got, own, right in view) >= _VISIBLE_ON for view in views):
                yield (one, other), both


@thorough
def test_pairs_get_both_names_and_seldom_another(problem):
    """Other names that give every one of the answers are as true. One fault can also disguise the other."""
    found = [(pair, diagnosis_of(problem, both, combine(pair))) for pair, both in islice(visible_pairs(problem), 15)]
    misnamed = [pair for pair, told in found if not told.explains_all and not names(told) <= true_names(*pair)]
    assert len(misnamed) <= 1, [[one.id for one in pair] for pair in misnamed]
    assert sum(len(names(told)) >= 2 for _, told in found) >= _LEAST_SHARE_NAMED * len(found) > 0


@posix_only
@thorough
def test_every_two_variants_come_to_an_end_together(problem):
    """A check plays such pairs in its own process, where nothing would stop them. Here the watchdog raises."""
    by_code = {one.rules.__name__: one for one in problem.catalogue().variants if not one.derived}
    cases = suite_cases(problem)
    with confined():
        for one, other in combinations(by_code.values(), 2):
            if can_combine(one, other):
                with watchdog(2):
                    answer_by(problem, combine((one, other)), cases[len(cases) // 2])


def test_a_right_program_gets_no_name_and_every_rule_ok(problem):
    diagnosis = diagnosis_of(problem, problem.catalogue().suite.answers)
    assert (diagnosis.named, set(diagnosis.rules.values())) == ([], {"ok"})


GARBLES = {
    "always 0": lambda n: 0,
    "plus 7": lambda n: n + 7,
    "always 1": lambda n: 1,
    "halved": lambda n: n // 2,
    "doubled plus 1": lambda n: 2 * n + 1,
}


@pytest.mark.parametrize("garble", list(GARBLES)[: effort(1, None)])
def test_answers_that_fit_no_mistake_get_no_name(problem, garble):
    right = problem.catalogue().suite.answers
    diagnosis = diagnosis_of(problem, [re.sub(r"\d+", lambda n: str(GARBLES[garble](int(n[0]))), one) for one in right])
    assert (names(diagnosis) - {"same-answer"}, "wrong" in diagnosis.rules.values()) == (set(), False)


def test_each_mistake_is_listed_with_an_input(problem, cli):
    out, mistakes = cli("rules", problem.name, "--mistakes").out, problem.catalogue().mistakes
    shown = [one for one in mistakes if any(is_exposed(problem, variant) for variant in one.variants)]
    assert all(f"\n{mistake.id}\n" in f"\n{out}" for mistake in shown)
    assert out.count("Smallest input") == len(shown)


@thorough
def test_a_few_generated_tests_catch_every_variant(problem, cli, write):
    write("weak/1.in", problem.write(suite_cases(problem)[0]))
    assert "would get through" in cli("audit", problem.name, "weak").out
    cli("generate", problem.name, "--count", "40")
    said = cli("audit", problem.name, "test").out
    assert re.fullmatch(r"40 tests catch (\d+) of the \1 known variants of mistakes.\n", said)
