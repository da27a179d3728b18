"""Which tickets are in play. A deck that only a variant deals from stays in the box without it."""

from collections.abc import Iterable
from typing import Any

from mapkit.games.routes.model.map import RouteMap, Ticket
from mapkit.games.routes.model.rules import RouteRules

_DEALS = ("setup", "draw")


def boxed_decks(rules: Iterable[RouteRules]) -> set[str]:
    """The decks that these rules know, and deal from at no player count."""
    deals = [deal.deal for each in rules for deal in (each.tickets.setup, each.tickets.draw)]
    dealt = {deck for deal in deals for deck, count in deal.items() if count}
    # Where nothing is dealt, no other deck has taken their place.
    return {deck for deal in deals for deck in deal} - dealt if dealt else set()


def tickets_in_play(map: RouteMap, rules: Iterable[RouteRules]) -> dict[int, Ticket]:
    """By their place in the map."""
    boxed = boxed_decks(rules)
    return {index: ticket for index, ticket in enumerate(map.tickets) if ticket.deck not in boxed}


def without_boxed_tickets(map: RouteMap, rules: Iterable[RouteRules]) -> RouteMap:
    return map.model_copy(update={"tickets": list(tickets_in_play(map, rules).values())})


def with_boxed_decks(
    map: RouteMap, settings: dict[str, Any], others: Iterable[dict[str, Any]]
) -> dict[str, Any]:
    """The settings, with a deal of 0 from each of the map's decks that only `others` name."""
    lacking = {ticket.deck for ticket in map.tickets} - _named(settings)
    if not lacking or "deal" not in settings.get("tickets", {}).get("setup", {}):
        return settings
    boxed = sorted(lacking & {deck for other in others for deck in _named(other)})
    setup = settings["tickets"]["setup"]
    setup = setup | {"deal": setup["deal"] | dict.fromkeys(boxed, 0)}
    return settings | {"tickets": settings["tickets"] | {"setup": setup}}


def _named(settings: dict[str, Any]) -> set[str]:
    deals = (settings.get("tickets", {}).get(when, {}) for when in _DEALS)
    return {deck for deal in deals for deck in deal.get("deal", {})}
