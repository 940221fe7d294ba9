"""From a file, as people really save it, to text."""

import math
import os
from typing import BinaryIO

from gridjudge.core import texts
from gridjudge.core.errors import InputError

_MEGABYTE = 1 << 20
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", "cp949"]
# Without a byte-order mark, nearly any bytes read as UTF-16. Only an input can risk that, since its reader refuses
# nonsense, while a garbled solution or output would be held against its author. Its digits then have zero bytes.
_OF_INPUTS = [*_ENCODINGS, "utf_16_le", "utf_16_be"]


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


def decode(data: bytes, *, is_input: bool = True) -> str:
    """A file's text, with plain line ends."""
    text = _text_in(data, _OF_INPUTS if is_input and b"\0" in data else _ENCODINGS)
    if text is None or "\0" in text:
        raise InputError(texts.NOT_TEXT)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode_output(data: bytes) -> str:
    """What a program wrote. If that is no text at all, its bytes are shown as escapes."""
    text = _text_in(data, _ENCODINGS)
    return (data.decode("ascii", "backslashreplace") if text is None else text).replace("\r\n", "\n")


def _text_in(data: bytes, encodings: list[str]) -> str | None:
    from charset_normalizer import from_bytes

    # Code and boards look like noise beside prose, so no reading is refused for that. A `coding:` line may be stale.
    best = from_bytes(data, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False).best()
    return None if best is None else str(best)
