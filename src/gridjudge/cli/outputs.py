"""Writing files without ever replacing one of the user's unasked."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gridjudge.cli import texts
from gridjudge.cli.frame import warn
from gridjudge.core.errors import InputError
from gridjudge.running.cache import cache_folder
from gridjudge.showing.page import SIGNATURE


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise InputError(texts.CANNOT_WRITE(file=str(path), cause=error.strerror)) from None


def refuse_existing(path: Path, force: bool) -> None:
    if os.path.lexists(path) and not force:
        raise InputError(texts.EXISTS(file=str(path)))


def refuse_own_input(output: str | None, inputs: Iterable[str | None]) -> None:
    """Not even --force writes over a file that the command reads."""
    if output and os.path.realpath(output) in map(os.path.realpath, filter(None, inputs)):
        raise InputError(texts.IS_AN_INPUT(file=output))


def page_path(html: str | None, open_page: bool, force: bool) -> Path | None:
    """Where the page goes, if one is wanted. Only an earlier page of ours is replaced unasked."""
    if html is None:
        return cache_folder() / "page.html" if open_page else None
    with suppress(OSError), open(html, "rb") as earlier:
        force |= earlier.read(len(SIGNATURE)) == SIGNATURE.encode()
    refuse_existing(Path(html), force)
    return Path(html)


def save_page(path: Path, page: str, open_page: bool) -> None:
    with writing(path):
        path.write_bytes(page.encode())
    warn(texts.WROTE(file=str(path)))
    if open_page:
        import webbrowser

        if not webbrowser.open(path.resolve().as_uri()):
            warn(texts.NO_BROWSER)
