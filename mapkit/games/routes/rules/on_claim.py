"""What the entries of `on_claim` do on each track of a map."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mapkit.games.routes.model.effects import OnClaim, Per, SignedPer
from mapkit.games.routes.model.map import Route, RouteMap
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.rules.where import picked

# A payment is made before anything is gained, so these are in the order in which they happen.
EFFECTS = ("extra_cards", "extra_trains", "shared", "pay", "pay_twin", "gain", "points", "draw")


@dataclass(frozen=True)
class Effect:
    """One thing that one entry does on one track. Its quantity is never 0."""

    entry: str
    kind: str
    quantity: int
    counter: str | None = None
    # The counter whose stock must last.
    during: str | None = None


def quantity_on(route: Route, quantity: int | str | Per | SignedPer) -> int:
    if isinstance(quantity, Per | SignedPer):
        return quantity.each * quantity_on(route, quantity.per)
    return quantity if isinstance(quantity, int) else int(getattr(route, quantity))


def effects_by_track(map: RouteMap, rules: RouteRules) -> list[list[Effect]]:
    effects: list[list[Effect]] = [[] for _ in map.routes]
    for name, entry in rules.on_claim.items():
        for track in picked(map, "routes", entry.where):
            effects[track] += (e for e in _effects(name, entry, map.routes[track]) if e.quantity)
    return [sorted(own, key=lambda effect: EFFECTS.index(effect.kind)) for own in effects]


def _effects(name: str, entry: OnClaim, route: Route) -> Iterator[Effect]:
    for kind in ("extra_cards", "extra_trains", "shared", "points", "draw"):
        yield Effect(name, kind, quantity_on(route, getattr(entry, kind)), None, entry.during)
    paying = "pay_twin" if entry.pay_to == "twin" else "pay"
    for kind, counters in ((paying, entry.pay), ("gain", entry.gain)):
        for counter, quantity in counters.items():
            yield Effect(name, kind, quantity_on(route, quantity), counter, entry.during)


def cards_due(route: Route, effects: Sequence[Effect]) -> int:
    """The cards that a track costs while these effects apply."""
    return route.length + _total(effects, "extra_cards")


def trains_due(route: Route, effects: Sequence[Effect]) -> int:
    laid = 0 if _total(effects, "shared") else route.length
    return laid + _total(effects, "extra_trains")


def _total(effects: Sequence[Effect], kind: str) -> int:
    return sum(effect.quantity for effect in effects if effect.kind == kind)
