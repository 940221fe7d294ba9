"""What a report calls the things that happen in a game: the table `[happenings]`, and the ties of each ranking."""

from gridjudge.core.happenings import Happening
from gridjudge.core.text import Text
from gridjudge.core.texts import WAYS
from gridjudge.kit import texts
from gridjudge.kit.choices import Ranking
from gridjudge.kit.words import Words


def phrase_for(happening: Happening, rules: type, words: Words) -> Text | None:
    kind, fact, value = happening
    # A deciding key is often the name of a fact as well, whose phrase is about something else.
    if isinstance(value, str) and fact != "decided_by" and (own := f"happenings.{kind}-{value}") in words:
        return words[own]
    if (key := f"happenings.{happening.key}") in words:
        return words[key](least=value, value=WAYS.get(str(value), value))
    if isinstance(ranking := getattr(rules, kind, None), Ranking):
        if fact == "tie":
            return texts.TIED(what=words.name(kind))
        if fact == "decided_by" and any(criterion.label == value for criterion in ranking.criteria):
            return texts.TIE_DECIDED(what=words.name(kind), key=words.name(str(value)))
    return None
