"""Names as people type them, and when a problem was set."""

from typing import NamedTuple

from gridjudge.core.text import Text

SAMSUNG, KAKAO = Text("Samsung", "삼성"), Text("Kakao", "카카오")


class Sitting(NamedTuple):
    """`half` is 1 or 2, or 0 for a company that has no such rounds."""

    company: Text
    year: int
    half: int = 0

    def said(self) -> Text:
        half = (Text("", ""), Text(" H1", " 상반기"), Text(" H2", " 하반기"))[self.half]
        return Text("{company} {year}{half}", "{company} {year}{half}")(company=self.company, year=self.year, half=half)


def plain(name: str) -> str:
    """The name without case, spaces or punctuation. macOS hands over Hangul in decomposed form."""
    import unicodedata

    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))
