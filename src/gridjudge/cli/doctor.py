from importlib.util import find_spec
from pathlib import Path

from gridjudge.cli import texts
from gridjudge.cli.frame import command, option
from gridjudge.core.errors import GridjudgeError
from gridjudge.core.text import Text
from gridjudge.running.languages import LANGUAGES
from gridjudge.running.languages.language import THIS_SYSTEM, Language, Setup
from gridjudge.running.runner import ProcessRunner
from gridjudge.running.workshop import Workshop
from gridjudge.runs.records import Source
from gridjudge.runs.waiting import finish
from gridjudge.showing.terminal import Terminal


@command("doctor", texts.DOCTOR, "doctor")
@option("--python", says=texts.PYTHON, metavar="PROGRAM")
def doctor(python: str | None) -> None:
    terminal = Terminal()
    with Workshop() as workshop:
        for language in LANGUAGES:
            works, finding = _prove(language, Setup(workshop, python=python))
            terminal.say(finding, "green" if works else "yellow")
            for system in [] if works else sorted(language.install, key=lambda system: system != THIS_SYSTEM):
                terminal.say(f"    {language.advice(system)}")
    terminal.say(texts.HAS_FAST if find_spec("numba") else texts.LACKS_FAST, "dim")


def _prove(language: Language, setup: Setup) -> tuple[bool, Text]:
    """Whether a tiny program builds and gives the right answer."""
    try:
        if (tool := language.find(setup)) is None:
            return False, texts.LANGUAGE_MISSING(language=language.name)
        program = language.compile(
            tool, Source(Path("tiny" + language.suffixes[0]).absolute(), language.self_test), setup
        )
        with ProcessRunner(setup.workshop, program) as runner:
            run = finish(runner.run_plainly("21\n", setup.limits))
        if run.output.strip() == "42":
            return True, texts.LANGUAGE_WORKS(language=language.name, tool=tool)
        return False, texts.LANGUAGE_BROKEN(language=language.name, cause=run.errors.strip()[:300] or run.ending.name)
    except GridjudgeError as error:
        return False, texts.LANGUAGE_BROKEN(language=language.name, cause=error.text)
