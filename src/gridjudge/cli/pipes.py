"""Going on when whoever reads our output has stopped, as `| head` does."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO


def is_a_closed_pipe(error: BaseException) -> bool:
    """Windows reports one as an invalid argument."""
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (is_invalid and sys.platform == "win32")


def silence(stream: TextIO) -> None:
    """Or the interpreter complains again as it exits."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextmanager
def even_if_unread(stream: TextIO) -> Iterator[None]:
    try:
        yield
        stream.flush()
    except OSError as error:
        if not is_a_closed_pipe(error):
            raise
        silence(stream)
