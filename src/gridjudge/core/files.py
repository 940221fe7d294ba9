"""From a file, as people really save it, to text."""

import codecs
import os
from typing import BinaryIO

from gridjudge.core import texts
from gridjudge.core.errors import InputError

_MEGABYTE = 1 << 20
_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def read_file(path: str | os.PathLike[str], limit_mb: int) -> bytes:
    if os.path.isdir(path):
        raise InputError(texts.IS_FOLDER)
    try:
        if os.path.getsize(path) > limit_mb * _MEGABYTE:
            raise InputError(texts.FILE_TOO_LARGE(limit=limit_mb))
        with open(path, "rb") as stream:
            return read_stream(stream, limit_mb)
    except FileNotFoundError:
        raise InputError(texts.NO_FILE) from None
    except OSError as error:
        raise InputError(texts.UNREADABLE(cause=error.strerror)) from None


def read_stream(stream: BinaryIO, limit_mb: int) -> bytes:
    chunks: list[bytes] = []
    # A short read is the end. Asking again would make a terminal wait for a second Ctrl-D.
    while not chunks or len(chunks[-1]) == _MEGABYTE:
        chunks.append(stream.read(_MEGABYTE))
        if len(chunks) > limit_mb and chunks[-1]:
            raise InputError(texts.FILE_TOO_LARGE(limit=limit_mb))
    return b"".join(chunks)


def decode(data: bytes, *, lossy: bool = False) -> str:
    """The text, with plain line ends. With `lossy`, bytes that fit no encoding become U+FFFD instead of an error."""
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
            break
        except UnicodeDecodeError:
            continue
    else:
        text = data.decode("utf-8-sig", "replace") if lossy else "\0"
    if "\0" in text:
        raise InputError(texts.NOT_TEXT)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKED:
        if data.startswith(mark):
            return (encoding,)
    head = data[:256]
    if b"\0" in head:
        return ("utf-16-le" if head[1::2].count(0) >= head[::2].count(0) else "utf-16-be",)
    return ("utf-8", "cp949")
