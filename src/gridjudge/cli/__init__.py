"""The command line: one thin file per command."""

import io
import os
import sys
from collections.abc import Sequence

import click

from gridjudge.cli import texts
from gridjudge.cli.frame import Commands, complaint_about, locale_in, warn
from gridjudge.cli.pipes import is_a_closed_pipe, silence
from gridjudge.core.errors import CannotCheck, GridjudgeError, NoAnswer
from gridjudge.core.locale import choose_locale

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a CP949 console lacks many characters
    choose_locale(locale_in(sys.argv[1:] if arguments is None else arguments))
    try:
        status = Commands().main(arguments, "gridjudge", standalone_mode=False)
        sys.stdout.flush()
        return int(status or 0)
    except click.UsageError as error:
        warn(complaint_about(error))
        warn(texts.SEE_HELP(command=error.ctx.command_path if error.ctx else "gridjudge"))
        return 2
    except GridjudgeError as error:
        warn(error.text)
        return 1 if isinstance(error, NoAnswer) else 3 if isinstance(error, CannotCheck) else 2
    except (click.Abort, KeyboardInterrupt):
        warn(texts.INTERRUPTED)
        return INTERRUPTED
    except Exception as error:
        if is_a_closed_pipe(error):
            silence(sys.stdout)
            return 0
        if os.environ.get("GRIDJUDGE_DEBUG"):
            raise
        warn(texts.OUR_FAULT(error=repr(error)))
        return 3
