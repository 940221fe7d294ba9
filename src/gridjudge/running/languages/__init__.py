"""One record per language."""

from pathlib import Path

from gridjudge.core.errors import InputError
from gridjudge.running import texts
from gridjudge.running.languages.cpp import CPP
from gridjudge.running.languages.java import JAVA
from gridjudge.running.languages.javascript import JAVASCRIPT
from gridjudge.running.languages.language import Language
from gridjudge.running.languages.python import PYTHON

LANGUAGES = (PYTHON, CPP, JAVA, JAVASCRIPT)
BY_SUFFIX = {suffix: language for language in LANGUAGES for suffix in language.suffixes}


def language_of(path: Path) -> Language:
    try:
        return BY_SUFFIX[path.suffix.lower()]
    except KeyError:
        raise InputError(texts.UNKNOWN_LANGUAGE(suffixes=[language.suffixes[0] for language in LANGUAGES])) from None
