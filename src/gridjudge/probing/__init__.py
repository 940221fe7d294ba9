"""One reader per language. Each turns a solution into a copy that reports its own variables.

A probe reads `../request` (how far into fixed arrays to look, then a path, a step a line) and writes
`../collected`. Without a path it writes every variable at the end. With one, it writes each change under that path.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from gridjudge.core.errors import CannotCheck
from gridjudge.probing import cpp, java, python
from gridjudge.running.languages.cpp import CPP, compile_with
from gridjudge.running.languages.java import JAVA
from gridjudge.running.languages.language import Language, Setup
from gridjudge.running.languages.python import PYTHON
from gridjudge.running.program import Program
from gridjudge.runs import texts
from gridjudge.runs.records import BuildFailed, NoProbe, Source


class Reader(NamedTuple):
    """`probed` gives copies to try in turn, each less ambitious than the one before, until one compiles."""

    probed: Callable[[str], Iterable[str]]
    compile: Callable[[str, Source, Setup], Program]


READERS = {
    PYTHON.name: Reader(python.probed, PYTHON.compile),
    CPP.name: Reader(cpp.probed, partial(compile_with, flags=cpp.FLAGS)),
    JAVA.name: Reader(java.probed, JAVA.compile),
}


def probed_program(source: Source, language: Language, setup: Setup) -> Program:
    """The most ambitious probed copy that compiles."""
    if (reader := READERS.get(language.name)) is None:
        raise NoProbe(list(READERS))
    for text in reader.probed(source.text):
        with suppress(BuildFailed):
            return reader.compile(language.find(setup) or "", Source(source.path, text), setup)
    raise CannotCheck(texts.NO_PROBE)
