"""Spreads the card colours over a map's tracks."""

from collections import Counter
from random import Random

from mapkit.games.routes.design.color_search import Coloring
from mapkit.games.routes.design.proposal import Change, Proposal
from mapkit.games.routes.model.costs import cost_of
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.map import GRAY, Route

# The published maps have 35% to 45% gray tracks. Past half, a map has not been coloured yet.
_MOST_GRAY = 0.5
_USUAL_GRAY = 0.35


def spread_colors(loaded: LoadedRoutes, seed: int = 0) -> Proposal:
    routes = loaded.map.routes
    cards = _cards_at_every_count(loaded)
    gray = _staying_gray(routes, Random(seed))
    choices = [
        [route.color] if route.fixed or track in gray else _payable(route, cards, loaded)
        for track, route in enumerate(routes)
    ]
    before = [route.color for route in routes]
    after = Coloring(routes, choices, cards).settled(before, seed)

    entries = [dict(entry) for entry in loaded.source.data["routes"]]
    spaces = _spaces(routes, before)
    changes = []
    for track, route in enumerate(routes):
        if after[track] != route.color:
            entries[track]["color"] = after[track]
            what = f"{route.name} from {route.color} to {after[track]}"
            changes.append(Change(what, _reason(track, routes, after, spaces, cards)))
    summary = [f"Now: {_describe(routes, before, cards)}"]
    if changes:
        summary.append(f"Proposed: {_describe(routes, after, cards)}")
    return Proposal({**loaded.source.data, "routes": entries}, changes, summary)


def _cards_at_every_count(loaded: LoadedRoutes) -> dict[str, int]:
    decks = [rules.cards.colors for rules in loaded.rules.values()]
    fewest = {color: min(deck.get(color, 0) for deck in decks) for color in decks[0]}
    return {color: count for color, count in fewest.items() if count}


def _payable(route: Route, cards: dict[str, int], loaded: LoadedRoutes) -> list[str]:
    wild = min(
        rules.cards.locomotives if cost_of(route, rules).wild else route.locomotives
        for rules in loaded.rules.values()
    )
    return [color for color in cards if cards[color] + wild >= route.length] or [route.color]


def _staying_gray(routes: list[Route], chance: Random) -> set[int]:
    """Gray is the designer's choice, unless most of the map is gray."""
    gray = [track for track, route in enumerate(routes) if route.color == GRAY]
    if len(gray) <= _MOST_GRAY * len(routes):
        return set(gray)
    kept = {track for track in gray if routes[track].fixed or routes[track].locomotives}
    # As on the published maps, short routes are the likeliest to be gray, and doubles go together.
    rank = {routes[track].pair: routes[track].length + 4 * chance.random() for track in gray}
    others = sorted(set(gray) - kept, key=lambda track: (rank[routes[track].pair], track))
    return kept | set(others[: max(0, round(_USUAL_GRAY * len(routes)) - len(kept))])


def _spaces(routes: list[Route], colors: list[str]) -> Counter[str]:
    spaces: Counter[str] = Counter()
    for route, color in zip(routes, colors, strict=True):
        spaces[color] += route.length
    return spaces


def _reason(
    track: int, routes: list[Route], after: list[str], spaces: Counter[str], cards: dict[str, int]
) -> str:
    route, old, new = routes[track], routes[track].color, after[track]
    if old == GRAY:
        return "more than half of the tracks were gray"
    alike = [other for index, other in enumerate(routes) if other.color == old and index != track]
    if any(other.pair == route.pair for other in alike):
        return f"both tracks of the double were {old}"
    for city in (route.start, route.end):
        if any(city in other.pair for other in alike):
            return f"{city} had {old} twice"
    if old not in cards or spaces[old] / cards[old] > spaces[new] / cards[new]:
        return f"{old} had {spaces[old]} spaces and {new} had {spaces[new]}"
    return f"this spreads {old} and {new} more evenly over the map"


def _describe(routes: list[Route], colors: list[str], cards: dict[str, int]) -> str:
    spaces = _spaces(routes, colors)
    meetings = Counter(
        (city, color)
        for route, color in zip(routes, colors, strict=True)
        for city in route.pair
        if color != GRAY
    )
    repeats = len({city for (city, _), count in meetings.items() if count > 1})
    counts = ", ".join(f"{color} {spaces[color]}" for color in [*cards, GRAY])
    return f"spaces {counts}; cities with a colour twice: {repeats}."
