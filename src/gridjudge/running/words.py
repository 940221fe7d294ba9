"""A return value as words, for a problem that declares no shape and so compares answers word by word."""

import json
from typing import Any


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
