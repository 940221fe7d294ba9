"""What only works here because gridjudge is lenient, as warnings with the line to change."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from gridjudge.checking import texts
from gridjudge.checking.exam import PRINTS_A_LABEL
from gridjudge.checking.findings import Caution, Findings
from gridjudge.core.reading import clipped
from gridjudge.runs.records import WOULD_REJECT, Note


def with_notes(findings: Findings, of_the_build: Iterable[Note]) -> Findings:
    """Notes with one id become one warning."""
    warnings = dict(findings.warnings)
    for note in (*of_the_build, *_of_the_runs(findings)):
        earlier, lines = warnings.get(note.id), (note.line,) if note.line else ()
        if earlier:
            text = texts.ONE_BELOW_ANOTHER(first=earlier.text, second=note.text)
            warnings[note.id] = Caution(text, earlier.input, tuple(dict.fromkeys(earlier.lines + lines)))
        else:
            warnings[note.id] = Caution(note.text, lines=lines)
    return replace(findings, warnings=warnings)


def _of_the_runs(findings: Findings) -> Iterator[Note]:
    source, plain = findings.source, findings.failure or findings.slowest
    if findings.reads_a_count:
        yield Note(WOULD_REJECT, texts.EXAM_FORMAT, source.line_with(PRINTS_A_LABEL) if source else None)
    if plain and plain.run.opened:
        name = re.split(r"[/\\]", plain.run.opened)[-1]
        line = source.line_with(re.escape(name)) if source and name else None
        said = texts.OPENS_INPUT_TXT if plain.run.opened in ("input.txt", "./input.txt") else texts.OPENS_A_FILE
        where = texts.ON_LINE(line=line) if line else texts.SOMEWHERE
        yield Note(WOULD_REJECT, said(name=clipped(name), where=where), line)
