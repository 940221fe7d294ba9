"""Keeping users' text as text."""

import unicodedata

_CONTROLS = ("Cc", "Cf", "Cs")


def harmless(text: str) -> str:
    """The text with control characters spelt out, so that a user's file or output cannot steer the terminal."""
    if text.isprintable():
        return text
    return "".join(ascii(c)[1:-1] if unicodedata.category(c) in _CONTROLS and c not in "\n\t" else c for c in text)
