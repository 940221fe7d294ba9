"""Attributes that a class declares once, and for which each of its instances holds a value."""

from functools import cache
from typing import Any, Generic, Self, TypeVar, overload

T = TypeVar("T")


class Declared(Generic[T]):
    """On the class this is the declaration. On an instance it is a plain `T`."""

    name = ""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, holder: None, owner: type) -> Self: ...
    @overload
    def __get__(self, holder: object, owner: type) -> T: ...
    def __get__(self, holder: object, owner: type) -> Self | T:
        if holder is None:
            return self
        raise AttributeError(f"{owner.__name__} declares '{self.name}', but has not set it")

    def of(self, holder: object) -> T:
        value: T = getattr(holder, self.name)
        return value


def declarations(owner: type, kind: type[T]) -> dict[str, T]:
    """The class's attributes of this kind, by name, in the order in which they were written."""
    return _declarations(owner, kind)  # type: ignore[arg-type]


@cache
def _declarations(owner: type, kind: type) -> dict[str, Any]:
    written = {name: value for base in reversed(owner.__mro__) for name, value in vars(base).items()}
    return {name: value for name, value in written.items() if isinstance(value, kind)}
