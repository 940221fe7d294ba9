"""Telling an author where their own code raised."""

import traceback
from pathlib import Path


def described(error: BaseException) -> str:
    """The error, and the place that raised it."""
    places = traceback.extract_tb(error.__traceback__)[-1:]
    where = "".join(f" ({place_of(place)})" for place in places)
    return f"{type(error).__name__}: {error}{where}"


def place_of(call: traceback.FrameSummary) -> str:
    return f"{'/'.join(Path(call.filename).parts[-2:])}:{call.lineno}"
