"""What a kind of count is, and the list of them all."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from itertools import accumulate
from pkgutil import iter_modules
from typing import TYPE_CHECKING

from mapkit.documents.findings.finding import JsonPath
from mapkit.games.routes.model.awards import Award
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.pairs import Pairs
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.rules.track_costs import TrackCosts
from mapkit.games.routes.rules.where import Picks

if TYPE_CHECKING:
    from mapkit.games.routes.network import Network

_PACKAGE = "mapkit.games.routes.rules.counts"
_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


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
class Obstacle:
    """Why an award cannot be won, as the two halves of a message. `{}` names the award."""

    reason: str
    claim: str = "nobody can win {}"
    # The key of the award that is to blame.
    at: JsonPath = ()
    # Which place is out of reach, from 0. Without the first, all are.
    place: int = 0
    code: str = "unwinnable-award"

    @classmethod
    def of_place(cls, place: int, reason: str) -> "Obstacle":
        claim = f"nobody can win {_PLACES[place]} place on {{}}"
        return cls(f", as {reason}", claim, ("first", place), place)


@dataclass(frozen=True)
class Prospect(Scope):
    """An award before a game, with what it takes to tell whether anyone can win it."""

    players: int
    costs: TrackCosts
    # Every track, by its spaces.
    network: "Network"
    # Only the tracks that a player can own, by the trains that they take.
    own_network: "Network"
    own_pairs: Pairs
    # Names that are no city's, and the cities with a track to one.
    unsure: frozenset[str]

    def at_most(self, most: int, reason: str) -> Iterator[Obstacle]:
        """An obstacle, if a count of `most` is too low to be paid."""
        table = self.award.table or ()
        needed = max(self.award.at_least, next((n for n, p in enumerate(table, 1) if p), 1))
        if most < needed:
            short = f"it takes a count of {needed}, and nobody can get past {most}: "
            yield Obstacle(f", as {short if most else ''}{reason}")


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
    # What keeps every player from winning it. It may miss something, and must never be wrong.
    obstacles: Callable[[Prospect], Iterable[Obstacle]] = lambda _: ()
    # The count that every player has before the first turn.
    at_start: Callable[[Scope], int] = lambda _: 0
    # Whether it can go down, so that the end of a game does not show who reached it.
    can_fall: Callable[[Scope], bool] = lambda _: False


def ones(size: int, picked: Sequence[int]) -> list[int]:
    chosen = set(picked)
    return [index in chosen for index in range(size)]


def most_within(trains: int, costs: Iterable[int]) -> int:
    """How many of some things the trains can pay for."""
    return sum(spent <= trains for spent in accumulate(sorted(costs)))


@cache
def counts() -> dict[str, Count]:
    modules = iter_modules(import_module(_PACKAGE).__path__, f"{_PACKAGE}.")
    values = [value for module in modules for value in vars(import_module(module.name)).values()]
    return {value.name: value for value in values if isinstance(value, Count)}
