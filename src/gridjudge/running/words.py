"""A return value as words, for a problem that declares no shape and so compares answers word by word."""

import json
from dataclasses import replace
from typing import Any

from gridjudge.running.program import Program
from gridjudge.runs.records import Run


def answering_in_words(program: Program, truth_words: tuple[str, str]) -> Program:
    def interpret(run: Run) -> Run:
        return replace(program.interpret(run), output=as_words(run.output, truth_words))

    return replace(program, interpret=interpret)


def as_words(returned: str, truth_words: tuple[str, str]) -> str:
    """A harness's JSON as the language itself would print it. `truth_words` are its words for false and true."""

    def spelt(value: Any) -> str:
        if isinstance(value, list):
            return ("\n" if any(isinstance(item, list) for item in value) else " ").join(map(spelt, value))
        if isinstance(value, dict):
            return str(value["text"])
        return truth_words[value] if isinstance(value, bool) else str(value)

    try:
        return spelt(json.loads(returned, strict=False, parse_float=str))
    except (ValueError, RecursionError):
        return returned
