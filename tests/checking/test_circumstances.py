"""What a program's failures go with, for faults that no catalogue has."""

import zlib

import pytest

from gridjudge.core.mistakes import answer_by
from gridjudge.problems import find_problem
from gridjudge.showing.story import tell
from tests.in_process import check_answers
from tests.support import quick_if


def steps_of(problem, case):
    return [step.events for step in problem.rules(case).steps()]


def wrong_if(name, is_wrong):
    problem = find_problem(name)

    def answer(case):
        return str(int(problem.expected(case)) + 1000 * bool(is_wrong(steps_of(problem, case), problem.write(case))))

    return check_answers(problem, answer)


def steps_with(steps, kind):
    return [number for number, events in enumerate(steps) for event in events if event["kind"] == kind]


def a_death(steps, text):
    return any(event.get("dies") for events in steps for event in events)


def two_hurt_at_once(steps, text):
    return len(set(hurt := steps_with(steps, "damage"))) < len(hurt)


def a_push_after_a_cancelled_order(steps, text):
    cancelled, pushes = steps_with(steps, "cancelled"), steps_with(steps, "push")
    return cancelled and pushes and cancelled[0] < pushes[-1]


def a_long_laser(steps, text):
    return any(len(event.get("path", ())) > 4 for events in steps for event in events)


@pytest.mark.parametrize(
    ("name", "is_wrong", "when"),
    [
        ("knights", a_push_after_a_cancelled_order, "an order is cancelled, and in a later step a knight is pushed"),
        quick_if(False, "knights", two_hurt_at_once, "a knight is hurt, at least twice in one step"),
        quick_if(False, "turret", a_long_laser, "a laser's path is 5 or more cells long, with both ends"),
    ],
)
def test_the_situation_is_found_with_its_counts(name, is_wrong, when):
    findings = wrong_if(name, is_wrong)
    shared = findings.report().fails_when
    assert (shared["text"], shared["failed"]) == (when, shared["of"])
    assert str(list(tell(findings))[1].text).startswith(f"It only fails when {when}: on {shared['of']} of")


def test_a_fault_that_shows_on_half_of_the_deaths():
    findings = wrong_if("knights", lambda steps, text: a_death(steps, text) and zlib.crc32(text.encode()) % 2)
    report = findings.report()
    assert report.fails_when["text"] == "a knight dies"
    assert 0.3 < report.fails_when["failed"] / report.fails_when["of"] < 0.7
    assert (report.mistakes, report.rules["death"], report.rules["damage"]) == ([], "unknown", "unknown")


@pytest.mark.parametrize("share", [quick_if(share == 30, share) for share in (2, 5, 12, 30, 50)])
def test_failures_by_chance_go_with_nothing(share):
    report = wrong_if("knights", lambda steps, text: zlib.crc32(text.encode()) % share == 0).report()
    assert (report.verdict, report.fails_when, "unknown" in report.rules.values()) == ("wrong-answer", None, True)


def test_it_needs_no_catalogue_and_no_words(monkeypatch):
    problem = find_problem("turret")
    section = problem.words.section
    monkeypatch.setattr(problem, "catalogue", lambda: None)
    monkeypatch.setattr(
        problem.words, "entry", lambda key, entry=problem.words.entry: None if "happenings" in key else entry(key)
    )
    assert not section("happenings")
    findings = wrong_if("turret", lambda steps, text: steps_with(steps, "bomb"))
    assert findings.report().fails_when["text"] == "the replay has the event `bomb`"


def test_an_input_that_no_name_explains_gives_way_unless_it_is_the_users_own():
    problem = find_problem("knights")
    sample = problem.read(problem.samples[0])
    cuts = {sample, *problem.smaller(sample)}
    (variant,) = [one for one in problem.catalogue().variants if one.id == "commander-damaged/no-exemption"]

    def answer(case):
        if case in cuts:
            return "777" if case == sample else problem.expected(case)
        return answer_by(problem, variant.rules, case)

    ours, theirs = check_answers(problem, answer), check_answers(problem, answer, own_cases=[sample])
    assert (ours.headline.variant, ours.unexplained.got) == (variant, "777")
    assert ours.failure.got == answer_by(problem, variant.rules, ours.failure.case) != ours.failure.expected
    assert (theirs.failure.got, theirs.headline, theirs.report().mistakes) == ("777", None, ["commander-damaged"])


def test_a_fault_that_shows_too_seldom_in_the_suite_is_placed_by_varying_its_input():
    problem = find_problem("knights")
    suite = problem.catalogue().suite
    deaths = [text for text in suite.inputs if a_death(steps_of(problem, problem.read(text)), text)]
    findings = wrong_if("knights", lambda steps, text: a_death(steps, text) and text not in deaths[1:])
    assert findings.report().fails_when["text"] == "a knight dies"
    assert str(list(tell(findings))[1].text).startswith("On inputs made by varying the one below, it only fails when")


def test_wrong_answers_from_some_power_on_name_a_sentinel():
    def is_past_it(steps, text):
        return any(event["kind"] == "attacker" and event["power"] > 1000 for events in steps for event in events)

    assert wrong_if("turret", is_past_it).report().mistakes == ["selection-scan-slip"]


def test_a_situation_that_fits_best_names_its_mistake_though_few_of_its_inputs_go_wrong():
    findings = wrong_if(
        "knights", lambda steps, text: steps_with(steps, "ignored") and zlib.crc32(text.encode()) % 5 < 2
    )
    report = findings.report()
    assert report.fails_when["failed"] < report.fails_when["of"] / 2
    assert report.mistakes == ["dead-commanded"]
