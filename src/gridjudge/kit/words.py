"""A problem's prose, kept apart from its logic in a words.toml."""

from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from gridjudge.core.text import Text, verbatim
from gridjudge.kit import texts


class Words:
    """The words.toml beside a module. Each entry is a pair, English then Korean, found by a key like `events.move`.

    The file is only read when something is said, which `solve` seldom needs.
    """

    def __init__(self, module_file: str) -> None:
        self.path = Path(module_file).with_name("words.toml")

    def __getitem__(self, key: str) -> Text:
        return _Deferred(lambda: self._required(key))

    def __contains__(self, key: str) -> bool:
        return isinstance(self.entry(key), list)

    def name(self, label: str) -> Text:
        """What a part, a key or a piece of state is called. A label with no entry, such as `N`, stands for itself."""
        key = f"names.{label}"
        return _Deferred(lambda: self[key] if key in self else texts.NAMES.get(label) or verbatim(label))

    def section(self, key: str) -> Mapping[str, Any]:
        return self.entry(key) or {}

    def entry(self, key: str) -> Any:
        """Whatever the file holds under this key, or None."""
        found: Any = self._entries
        for name in key.split("."):
            found = found.get(name) if isinstance(found, dict) else None
        return found

    def _required(self, key: str) -> Text:
        if key not in self:
            raise LookupError(f"{self.path} has no pair of sentences for '{key}'")
        return Text(*self.entry(key))

    @cached_property
    def _entries(self) -> dict[str, Any]:
        import tomllib

        return tomllib.loads(self.path.read_text(encoding="utf-8"))


class _Deferred(Text):
    __slots__ = ("_find",)

    def __init__(self, find: Callable[[], Text]) -> None:
        self._find = find

    def __getattr__(self, name: str) -> Any:
        if name not in Text.__slots__:
            raise AttributeError(name)
        return getattr(self._find(), name)
