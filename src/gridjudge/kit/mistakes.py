"""A problem's known mistakes: their words from words.toml, their variants from code, and the derived slips."""

from collections.abc import Callable
from typing import Any, TypeVar

from gridjudge.core.game import Game
from gridjudge.core.mistakes import Mistake, Variant
from gridjudge.core.text import Text
from gridjudge.kit import texts
from gridjudge.kit.choices import Slippery
from gridjudge.kit.declared import declarations
from gridjudge.kit.slips import rule_and_slips
from gridjudge.kit.words import Words

Rules = TypeVar("Rules", bound=type[Game[Any]])

NAME_ERROR = Mistake("name-or-syntax-error", "", texts.NAME_ERROR, title=texts.NAME_ERROR_TITLE)
NOT_A_SOLUTION = Mistake("not-a-solution", "", texts.NOT_A_SOLUTION, title=texts.NOT_A_SOLUTION_TITLE)


class Mistakes:
    """Each table `[mistakes.ID]` gives a `title`, a `rule` and what the statement `says`. A variant's id is `ID/NAME`.

    Variants that share a sentence are `ID/NAME/DETAIL`. A table may list the `exceptions` that show its mistake.
    """

    def __init__(self, rules: type[Game[Any]], words: Words) -> None:
        self._rules, self._words = rules, words
        self.by_id: dict[str, Mistake] = {}
        self.by_exception: dict[str, Mistake] = {}
        self.by_ceiling: dict[str, Mistake] = {}
        self.by_first_wrong: dict[str, Mistake] = {}
        for mistake in words.section("mistakes"):
            self._load(mistake)
        for name, declared in declarations(rules, Slippery).items():
            self._derive(name, declared)

    def variant(self, id: str, *, rule: str | None = None, **facts: object) -> Callable[[Rules], Rules]:
        """A decorator for a subclass of the true rules. Its sentence is `does.NAME`, or else the mistake's `does`."""
        mistake, name = id.split("/", 1)
        key = f"mistakes.{mistake}.does"
        does = self._words[key if key in self._words else f"{key}.{name.partition('/')[0]}"]
        return self.by_id[mistake].variant(name, does(**facts), rule)

    def tweak(self, id: str, base: type[Game[Any]], *, rule: str | None = None, **constants: object) -> None:
        """Add a variant that differs from `base` only in some constants, which also fill its sentence."""
        self.variant(id, rule=rule, **constants)(type(base.__name__, (base,), constants))

    def drop(self, prefix: str) -> None:
        """Take out the slips whose ids start so. One that acts like another mistake's variant would hide both."""
        variants = self.by_id[prefix.partition("/")[0]].variants
        variants[:] = [variant for variant in variants if not variant.id.startswith(prefix)]

    def _load(self, id: str) -> Mistake:
        if id not in self.by_id:
            entry = self._words.section(f"mistakes.{id}")
            whole = entry.get("whole_algorithm", False)
            general = self._load(entry["special_case_of"]) if "special_case_of" in entry else None
            title = Text(*entry["title"]) if "title" in entry else None
            says, tolerated = Text(*entry["says"]), entry.get("tolerated", False)
            self.by_id[id] = Mistake(id, entry["rule"], says, whole, general, title=title, is_tolerated=tolerated)
            if "ceiling" in entry:
                self.by_ceiling[entry["ceiling"]] = self.by_id[id]
            self.by_first_wrong |= dict.fromkeys(entry.get("first_wrong", ()), self.by_id[id])
            self.by_exception |= dict.fromkeys(entry.get("exceptions", ()), self.by_id[id])
        return self.by_id[id]

    def _derive(self, name: str, declared: Slippery) -> None:
        says, slips = rule_and_slips(name, declared, self._words)
        dashed = name.replace("_", "-")
        id = declared.mistake or f"{dashed}-wrong"
        title = texts.SLIP_TITLE(what=self._words.name(name))
        mistake = self.by_id.setdefault(id, Mistake(id, declared.rule, says, title=title))
        for slip in slips:
            rules = type(self._rules.__name__, (self._rules,), {name: slip.value})
            own_words = self._words.entry(f"mistakes.{id}.does.{dashed}-{slip.name}")
            does = Text(*own_words) if own_words else slip.does
            variant = Variant(f"{id}/{dashed}-{slip.name}", mistake, does, declared.rule, rules, derived=True)
            mistake.variants.append(variant)
