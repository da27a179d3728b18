"""Gives a draft the tags, amounts, shares, passengers and regions that its rules speak of."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import fmean

import networkx as nx
import numpy as np

from mapkit.documents import limits
from mapkit.documents.wording import counted, listed
from mapkit.games.routes.design.draft.draft_board import DraftBoard
from mapkit.games.routes.design.draft.line_network import Pair
from mapkit.games.routes.design.draft.regions import regions_of
from mapkit.games.routes.design.proposal import Change, Json
from mapkit.games.routes.model.effects import OnClaim
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.map import GRAY
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.model.where import Where
from mapkit.games.routes.rules.count import counts

_TAGGED, _MOUNTAINOUS = 0.25, 0.2
_MOUNTAIN_WORDS = ("mountain", "alp", "tunnel", "snow", "pass", "steep")
_SHORE_WORDS = ("coast", "port", "harbo", "sea", "shore")
_LARGE_WORDS = ("capital", "big", "large", "major", "metropol")
# In a plane with y downward.
_COMPASS = {"north": -1j, "south": 1j, "east": 1, "west": -1}
# Each share is on offer on about this many routes; the usual and the most offers on a route.
_OFFERS_A_SHARE, _USUAL_OFFERS, _MOST_OFFERS = 2.2, 2, 4


def add_rule_marks(loaded: LoadedRoutes, board: DraftBoard) -> Iterator[Change]:
    rules = loaded.rules[max(loaded.rules)]
    yield from _city_tags(board, rules)
    yield from _route_tags(board, rules)
    yield from _amounts(board, rules)
    yield from _stocks(board, rules)
    if any(award.count == "regions" for award in rules.scoring.values()):
        yield from _regions(loaded, board, rules)


def ticket_tags(rules: RouteRules) -> list[str]:
    return list(dict.fromkeys(tag for w in _wheres(rules, "tickets") for tag in _tags(w)))


def _wheres(rules: RouteRules, picks: str | None = None) -> list[Where]:
    """Those that pick from one list of a map, or from any."""
    found = [entry.where for entry in rules.on_claim.values() if picks in (None, "routes")]
    found += (a.where for a in rules.scoring.values() if picks in (None, counts()[a.count].picks))
    return [where for where in found if where]


def _tags(where: Where) -> list[str]:
    return [tag for tag in (where.tag, where.not_tag) if tag]


def _add_tag(entry: Json, tag: str) -> None:
    entry["tags"] = [*entry.get("tags", []), tag]


def _city_tags(board: DraftBoard, rules: RouteRules) -> Iterator[Change]:
    tags = [tag for award in rules.scoring.values() for tag in award.between or ()]
    tags += (where.city_tag for where in _wheres(rules) if where.city_tag)
    tags += (tag for where in _wheres(rules, "cities") for tag in _tags(where))
    held = {tag for city in board.cities for tag in city.get("tags", ())}
    for number, tag in enumerate(tag for tag in dict.fromkeys(tags) if tag not in held):
        ranked, why = _cities_for(tag, number, board)
        chosen = ranked[: max(2, round(0.6 * _TAGGED * len(ranked)))]
        for town in chosen:
            _add_tag(board.cities[town], tag)
        yield Change(f'{counted(len(chosen), "city", "cities")} with the tag "{tag}"', why)


def _cities_for(tag: str, number: int, board: DraftBoard) -> tuple[list[int], str]:
    word, landscape = tag.lower(), board.landscape
    way = sum(way for name, way in _COMPASS.items() if name in word)
    if not way and any(each in word for each in _LARGE_WORDS):
        return board.by_size, "they are the largest"
    if not way and landscape.has_coast and any(each in word for each in _SHORE_WORDS):
        return np.argsort(landscape.to_the_shore()).tolist(), "they lie nearest the water"
    why = "they lie furthest that way" if way else "they lie at one side; move it if it means more"
    way = way or (-1, 1, -1j, 1j)[number % 4]
    return np.argsort(-(landscape.places / way).real).tolist(), why


def _route_tags(board: DraftBoard, rules: RouteRules) -> Iterator[Change]:
    for tag in dict.fromkeys(tag for where in _wheres(rules, "routes") for tag in _tags(where)):
        entries = [e for e in rules.on_claim.values() if e.where and e.where.tag == tag]
        stocks = [rules.counters[name].stock or 0 for e in entries for name in e.gain]
        count = min(max([*stocks, 0]) or round(_TAGGED * len(board.tracks)), len(board.tracks) // 2)
        if any(entry.shared for entry in entries):
            chosen, why = _shared_lines(board, round(1.15 * count)), "they are the main lines"
        elif any(word in tag.lower() for word in _MOUNTAIN_WORDS):
            chosen, why = board.in_the_mountains(_MOUNTAINOUS)
        else:
            chosen = sorted(board.tracks, key=board.traffic.__getitem__)[:count]
            why = "the rules have them, and these are the least travelled"
        for pair in chosen:
            for track in board.tracks[pair]:
                _add_tag(track, tag)
        yield Change(f'{counted(len(chosen), "route")} with the tag "{tag}"', why)


def _shared_lines(board: DraftBoard, count: int) -> list[Pair]:
    """One trunk, grown along the busiest railways. A track that serves everyone needs no twin."""
    railways = board.landscape.railways.links

    def merit(pair: Pair) -> float:
        return board.traffic[pair] * (3 + railways[pair].weight if pair in railways else 1)

    left, chosen = set(board.plain), list[Pair]()
    while left and len(chosen) < count:
        reached = {town for pair in chosen for town in pair}
        onward = [pair for pair in sorted(left) if len(reached.intersection(pair)) == 1]
        chosen.append(max(onward or sorted(left), key=merit))
        left.remove(chosen[-1])
    for pair in chosen:
        board.tracks[pair] = board.tracks[pair][:1]
    board.data["routes"] = [track for tracks in board.tracks.values() for track in tracks]
    # Any colour pays for them, so no tool may colour them.
    board.mark(chosen, color=GRAY, fixed=True)
    return chosen


def _uses_amount(entry: OnClaim, *keys: str) -> bool:
    return '"amount"' in entry.model_dump_json(include={*keys})


def _amounts(board: DraftBoard, rules: RouteRules) -> Iterator[Change]:
    entries = list(rules.on_claim.values())
    bounds = [where.amount for where in _wheres(rules, "routes") if where.amount]
    if tolls := [entry for entry in entries if _uses_amount(entry, "pay")]:
        yield _tolls(board, rules, tolls[0])
    elif bounds or any(_uses_amount(e, *OnClaim.model_fields.keys() - {"where"}) for e in entries):
        least = max([1, *(low for low, _ in bounds)])
        chosen, why = board.in_the_mountains(_MOUNTAINOUS)
        for rank, pair in enumerate(chosen):
            board.mark([pair], amount=min(limits.ROUTE_AMOUNT, least + (rank < len(chosen) / 3)))
        yield Change(f"{counted(len(chosen), 'route')} with an amount", why)


def _tolls(board: DraftBoard, rules: RouteRules, toll: OnClaim) -> Change:
    """The purse just lasts a game, and the busy routes cost most."""
    purse = max(rules.counters[name].start for name in toll.pay)
    usual = max(1.0, purse * fmean(map(board.length, board.tracks)) / rules.trains)
    ranked = sorted(board.tracks, key=lambda pair: board.traffic[pair] * board.length(pair))
    for rank, pair in enumerate(ranked):
        amount = max(1, round(usual * (0.35 + 1.4 * (rank / len(ranked)) ** 1.3)))
        board.mark([pair], amount=min(amount, limits.ROUTE_AMOUNT))
    return Change("a toll on every route", "the long and busy ones cost most")


def _stocks(board: DraftBoard, rules: RouteRules) -> Iterator[Change]:
    """Counters that no claim gives out wait on the cities, or are on offer on the routes."""
    given = {name for entry in rules.on_claim.values() for name in entry.gain}
    given |= {counter.instead for counter in rules.counters.values() if counter.instead}
    stocks = {name: each for name, each in rules.counters.items() if each.stock and not each.start}
    bag = sum(each.stock or 0 for each in stocks.values() if each.in_bag)
    if bag and not any(city.get("tokens") for city in board.cities):
        # One on each town, and the rest on the larger half, the largest getting most.
        order = board.by_size
        rounds = [town for n in (1, 3, 6, 10) for town in order[: 1 + len(order) // n]]
        drawn = (rounds * limits.CITY_TOKENS)[: min(bag, 3 * len(order))]
        for town in set(drawn):
            board.cities[town]["tokens"] = drawn.count(town)
        yield Change(f"{len(drawn)} tokens on the cities", "the largest get most")
    shares = {
        n: each.stock or 0 for n, each in stocks.items() if not each.in_bag and n not in given
    }
    if shares:
        _offer(board, shares)
        why = "each has a part of the map, and the larger ones reach further"
        yield Change(f"{listed(shares, most=3)} on offer on the routes", why)


def _offer(board: DraftBoard, shares: dict[str, int]) -> None:
    apart, offers = nx.floyd_warshall_numpy(board.graph), defaultdict[Pair, list[str]](list)
    homes = [int(apart.sum(axis=1).argmin())]
    a_share = min(_OFFERS_A_SHARE, _USUAL_OFFERS * len(board.tracks) / sum(shares.values()))
    for name in sorted(shares, key=lambda name: -shares[name]):
        nearest = sorted(
            board.tracks,
            key=lambda pair: (len(offers[pair]) >= _MOST_OFFERS, apart[homes[-1], [*pair]].sum()),
        )
        for pair in nearest[: min(round(a_share * shares[name]) + 2, 2 * len(nearest) // 3)]:
            offers[pair].append(name)
            board.mark([pair], offers=offers[pair])
        # The next has its home far from the others, among routes with nothing on offer.
        bare = Counter(town for pair in board.tracks if not offers[pair] for town in pair)
        homes.append(max(board.graph, key=lambda town: apart[homes, town].min() * (1 + bare[town])))


def _regions(loaded: LoadedRoutes, board: DraftBoard, rules: RouteRules) -> Iterator[Change]:
    if not all("region" in city for city in board.cities):
        names, real = regions_of(loaded.map.cities, board.landscape)
        for city, name in zip(board.cities, names, strict=True):
            city.setdefault("region", name)
        why = "they are the real ones" if real else "each is named after one of its towns"
        yield Change(counted(len({city["region"] for city in board.cities}), "region"), why)
    regions = {city["region"] for city in board.cities}
    for name, award in rules.scoring.items():
        doubled = [region for region in award.double_regions or () if region in regions]
        if len(doubled) < len(award.double_regions or ()):
            own = board.data.setdefault("rules", {}).setdefault("scoring", {})
            own[name] = {"double_regions": doubled or None}
            what = f"{listed(doubled) if doubled else 'no region'} counted double"
            yield Change(what, "the ruleset names regions that this map lacks")
