"""What a kind of count is, and the list of them all."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from mapkit.games.routes.model.awards import Award
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.rules.where import Picks

_PACKAGE = "mapkit.games.routes.rules.counts"


@dataclass(frozen=True)
class Scope:
    """One award on one map. `picked` holds places in the list that its count picks from."""

    map: RouteMap
    rules: RouteRules
    award: Award
    picked: Sequence[int]


@dataclass(frozen=True)
class Lowered:
    """A count as whole numbers. `engine/counting.py` says what each arm makes of them."""

    weights: Sequence[int] = ()
    groups: Sequence[Sequence[int]] = ()


@dataclass(frozen=True)
class Count:
    name: str
    # The compiled code that counts it. Bots know the arms, so a count that reuses one is valued.
    arm: str
    lower: Callable[[Scope], Lowered] = lambda _: Lowered()
    # The list that `where` picks from, if it takes one.
    picks: Picks | None = None
    # The award's keys that it cannot do without, and those that it alone may have.
    needs: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()


def ones(size: int, picked: Sequence[int]) -> list[int]:
    chosen = set(picked)
    return [index in chosen for index in range(size)]


@cache
def counts() -> dict[str, Count]:
    modules = iter_modules(import_module(_PACKAGE).__path__, f"{_PACKAGE}.")
    values = [value for module in modules for value in vars(import_module(module.name)).values()]
    return {value.name: value for value in values if isinstance(value, Count)}
