"""Goes by the name of pydantic in a browser, whose Python has the standard library alone.

The map was checked when it was exported, so a model here only holds values and defaults, and
runs its own properties and methods.
"""

import copy
import inspect
from collections.abc import Callable, Iterator
from typing import Any, ClassVar, Self


class Field:
    def __init__(
        self, default: Any = None, default_factory: Callable[[], Any] | None = None, **_: Any
    ) -> None:
        self.default, self.default_factory = default, default_factory


class BaseModel:
    _fields: ClassVar[dict[str, Field]] = {}

    def __init_subclass__(cls) -> None:
        inherited = (getattr(base, "_fields", {}) for base in reversed(cls.__mro__[1:]))
        cls._fields = {name: field for fields in inherited for name, field in fields.items()}
        for name in inspect.get_annotations(cls):
            given = vars(cls).get(name)
            cls._fields[name] = given if isinstance(given, Field) else Field(given)

    def __init__(self, **values: Any) -> None:
        for name, field in self._fields.items():
            vars(self)[name] = field.default_factory() if field.default_factory else field.default
        vars(self).update(values)

    @classmethod
    def model_construct(cls, **values: Any) -> Self:
        return cls(**values)

    def model_copy(self, update: dict[str, Any] | None = None) -> Self:
        twin = copy.copy(self)
        vars(twin).update(update or {})
        return twin

    def __iter__(self) -> Iterator[tuple[str, Any]]:
        return ((name, getattr(self, name)) for name in self._fields)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BaseModel) and [*other] == [*self]

    def __hash__(self) -> int:
        return hash(tuple(self))


class _Unused:
    """A validator or a setting. As a decorator it leaves its function as it is."""

    def __init__(self, *_: Any, **__: Any) -> None:
        pass

    def __call__(self, function: Any) -> Any:
        return function


def __getattr__(name: str) -> type[_Unused]:
    if name.startswith("__"):
        raise AttributeError(name)
    return _Unused
