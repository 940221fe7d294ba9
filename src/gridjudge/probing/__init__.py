"""One prober per language. Each turns a solution into a copy that reports its own variables.

The copy reads `../request`. Its first line has eight numbers:

- how far to look into fixed-size arrays;
- how many rounds of all loops together to allow, at Python's speed, before giving up;
- how many rounds of the clock to record;
- the first and the last round to record closely, where round 0 is all that comes before the clock;
- how many loops deep inside the clock to record closely;
- the numbers of the two loops that make up the clock, with 0 for none.

Each further line names a variable to record, as `name` or `function:name`. With no such line, all are recorded.

The copy writes lines of JSON to `../collected`. With no clock, they are `["ran", loop, [rounds, work]]` for the first
two exits from each loop. With one, they are `[kind, number, {variable: value}]`, for the variables that have changed:
at each `head` and `exit` of the clock, and closely after each `line` (0 if unknown). On giving up, it writes
`["stuck", first line, [last line, work]]` for each loop that is running, from the innermost.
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


class Prober(NamedTuple):
    """For a source and its entry's name, `probed` gives copies to try in turn, each less ambitious."""

    probed: Callable[[str, str], Iterable[str]]
    compile: Callable[[str, Source, Setup], Program]


PROBERS = {
    PYTHON.name: Prober(python.probed, PYTHON.compile),
    CPP.name: Prober(cpp.probed, partial(compile_with, flags=cpp.FLAGS)),
    JAVA.name: Prober(java.probed, JAVA.compile),
}


def probed_program(source: Source, language: Language, setup: Setup) -> Program:
    """The most ambitious probed copy that compiles."""
    if (prober := PROBERS.get(language.name)) is None:
        raise NoProbe(list(PROBERS))
    for text in prober.probed(source.text, setup.function or "main"):
        with suppress(BuildFailed):
            return prober.compile(language.find(setup) or "", Source(source.path, text), setup)
    raise CannotCheck(texts.NO_PROBE)
