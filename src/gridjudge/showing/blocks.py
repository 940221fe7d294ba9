"""The parts that a report is made of. The terminal and the page each know how to show every one."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from gridjudge.checking.report import Status
from gridjudge.core.scene import Scene
from gridjudge.core.text import Text

Tone = Literal["plain", "good", "bad", "warning", "quiet", "strong", "title"]


class Heading(NamedTuple):
    text: Text


class Paragraph(NamedTuple):
    text: Text
    tone: Tone = "plain"
    small_print: str = ""


class Listing(NamedTuple):
    """Text to be shown exactly. An input is `copyable` whole, even where it is shown `abridged`."""

    text: str
    copyable: bool = False
    abridged: str | None = None


class SourceLines(NamedTuple):
    lines: Sequence[tuple[int, str]]


class Boards(NamedTuple):
    """Captioned scenes, side by side."""

    scenes: Sequence[tuple[Text, Scene]]


class Checklist(NamedTuple):
    rules: Sequence[tuple[Text, Status]]


Block = Heading | Paragraph | Listing | SourceLines | Boards | Checklist
