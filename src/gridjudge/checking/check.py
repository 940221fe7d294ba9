"""One whole check: build, search, shrink, confirm, explain."""

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from random import Random
from typing import Any

from gridjudge.checking import texts
from gridjudge.checking.casebook import Casebook
from gridjudge.checking.cases import distinct, further_rounds
from gridjudge.checking.diagnose import diagnose
from gridjudge.checking.examiner import Examiner, Outcome
from gridjudge.checking.findings import Caution, Findings
from gridjudge.checking.search import Search
from gridjudge.checking.survey import survey
from gridjudge.core import texts as core_texts
from gridjudge.core.answers import Returned
from gridjudge.core.errors import CannotCheck, InputError
from gridjudge.core.files import decode, read_file
from gridjudge.core.problem import Problem
from gridjudge.core.text import Text
from gridjudge.running import texts as running_texts
from gridjudge.running.languages import language_of
from gridjudge.running.languages.command import command_program
from gridjudge.running.languages.language import Language, Setup
from gridjudge.running.records import BuildFailed, Crash, Limits, Program, Source
from gridjudge.running.runner import Runner
from gridjudge.running.workshop import Workshop, cores
from gridjudge.watching.departure import look_inside

MAX_SOURCE_MB = 1
_MOST_JOBS = 8


@dataclass(frozen=True)
class Options:
    """`own_case` is the failing test that the user brought. `first_cases` are tried next, before our own.

    A `casebook` must be of the same problem and seed.
    """

    seed: int = 0
    limits: Limits = field(default_factory=Limits)
    own_case: Any = None
    first_cases: Sequence[Any] = ()
    thorough_seconds: float = 0
    python: str | None = None
    command: str | None = None
    jobs: int = field(default_factory=lambda: min(cores(), _MOST_JOBS))
    warm: bool = True
    progress: Callable[[Text], None] = lambda text: None
    stop: threading.Event | None = None
    casebook: Casebook[Any] | None = None


def check_file(problem: Problem[Any], file: str, options: Options) -> Findings:
    """The findings. Raises InputError if the file cannot be read, or its language cannot be told."""
    findings = Findings(problem, file, options.seed, options.limits)
    path = Path(os.path.abspath(file))
    language = None
    if options.command is None:
        data = read_file(path, MAX_SOURCE_MB)
        language = language_of(path)
        findings.source = Source(path, decode(data, lossy=True))
    elif problem.function:
        raise InputError(running_texts.COMMAND_NEEDS_STDIN)
    elif not path.exists():
        raise InputError(core_texts.NO_FILE)
    try:
        with Workshop(options.stop) as workshop:
            setup = Setup(workshop, problem.function, options.limits, options.python, _arity(problem))
            options.progress(texts.BUILDING)
            if language and findings.source:
                program = language.build(findings.source, setup)
                if problem.function and not isinstance(problem.shape, Returned):
                    program = replace(program, truth_words=language.truth_words)
            else:
                program = command_program(options.command or "", path)
            _examine(findings, program, language, setup, options)
    except BuildFailed as error:
        findings.verdict, findings.reason, findings.reason_line = "compile-error", error.text, error.line
    except CannotCheck as error:
        findings = Findings(problem, file, options.seed, options.limits, "not-checked", reason=error.text)
    except OSError as error:
        findings = Findings(
            problem, file, options.seed, options.limits, "not-checked", reason=texts.SYSTEM_ERROR(cause=error)
        )
    findings.exit_status = {"passed": 0, "not-checked": 3}.get(findings.verdict, 1)
    return findings


def _arity(problem: Problem[Any]) -> int:
    if not problem.function:
        return 0
    case = problem.read(problem.samples[0]) if problem.samples else problem.generate(Random(0), 0)
    return len(problem.arguments(case))


def _examine(findings: Findings, program: Program, language: Language | None, setup: Setup, options: Options) -> None:
    findings.warnings.update({name: Caution(text) for name, text in program.notes.items()})
    with Runner(setup.workshop, program, options.jobs, warm=options.warm) as runner:
        casebook = options.casebook or Casebook(findings.problem, options.seed)
        examiner = Examiner(findings.problem, runner, options.limits, casebook)
        _search(findings, examiner, casebook, options)
        if failure := findings.failure:
            _explain(findings, failure, examiner, language, setup, options)


def _search(findings: Findings, examiner: Examiner[Any], casebook: Casebook[Any], options: Options) -> None:
    problem, search = findings.problem, Search(examiner, findings, options.progress)
    if options.own_case is not None:
        if search.through([options.own_case]):
            return
        findings.warnings["input-passed"] = Caution(texts.OWN_INPUT_PASSED)
    taken = {hash(problem.write(case)) for case in problem.slow_cases()}
    if search.through(distinct(problem, chain(options.first_cases, map(problem.read, problem.samples)), taken)):
        return
    more = further_rounds(problem, options.seed, options.thorough_seconds)
    if not search.through(distinct(problem, chain(casebook, more), taken)):
        search.warn_if_slow(problem.slow_cases())
    elif findings.verdict == "runtime-error" and (catalogue := problem.catalogue()):
        search.prefer_a_wrong_answer(survey(examiner, catalogue).values())


def _explain(
    findings: Findings,
    failure: Outcome,
    examiner: Examiner[Any],
    language: Language | None,
    setup: Setup,
    options: Options,
) -> None:
    options.progress(texts.EXPLAINING)
    findings.crash = language.read_crash(failure.run) if language else failure.run.crash
    source = findings.source
    # The other two mostly wait for a compiler, so all three go at once.
    with ThreadPoolExecutor(min(options.jobs, 2)) as helpers:
        try:
            sighting = inspection = None
            if language and source:
                sighting = helpers.submit(
                    look_inside, findings.problem, failure.case, failure.run, source, language, setup, options.jobs
                )
                if language.inspect and not failure.is_exhausted:
                    inspection = helpers.submit(language.inspect, source, setup, examiner.given(failure))
            findings.diagnosis = diagnose(examiner, failure)
            findings.sighting = sighting.result() if sighting else None
            if inspection and not isinstance(inspection.exception(), CannotCheck) and (finding := inspection.result()):
                _add_sanitizer_finding(findings, finding)
        except BaseException:
            setup.workshop.abandon()
            raise


def _add_sanitizer_finding(findings: Findings, finding: Crash) -> None:
    findings.sanitizer = finding
    findings.warnings["undefined-behaviour"] = Caution(texts.SANITIZER(name=finding.name, detail=finding.detail))
    if findings.crash and findings.crash.line is None:
        findings.crash = Crash(findings.crash.name, findings.crash.detail, finding.line)
