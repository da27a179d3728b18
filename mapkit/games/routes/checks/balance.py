"""The proportions that an experienced designer checks by eye."""

from collections import Counter
from collections.abc import Iterator

from mapkit.documents.findings.finding import Check, Fault
from mapkit.documents.wording import listed, with_players
from mapkit.games.routes.checks.map_facts import COSTS, JOURNEYS, NETWORK, MapFacts
from mapkit.games.routes.model.map import GRAY
from mapkit.games.routes.model.pairs import Pairs

_SPACES = ("routes/length", "routes/from", "routes/to", "rules/trains", "rules/players", *COSTS)

COLOR_BALANCE = Check(
    "color-balance",
    "warning",
    "A colour has far more or far fewer spaces than its share of the cards.",
    reads=("routes/length", "routes/color", "rules/cards"),
)
TOO_FEW_SPACES = Check(
    "too-few-spaces",
    "warning",
    "The players have more trains than there are spaces to claim.",
    reads=(*_SPACES, "rules/doubles", "bonus_lines/via"),
)
TOO_MANY_SPACES = Check(
    "too-many-spaces", "warning", "Even a full table leaves most spaces empty.", reads=_SPACES
)
CITY_ON_NO_TICKET = Check(
    "city-on-no-ticket", "note", "No ticket names a city.", reads=(*NETWORK, *JOURNEYS)
)

# A colour is out of balance when it is off its share by this part of it, and by a long route.
_SHARE_OFF = 0.6
_SPACES_OFF = 6
# Published maps have about 1.4 spaces for each train at a full table.
_MOST_SPACES_A_TRAIN = 3.5


def check(facts: MapFacts) -> Iterator[Fault]:
    if facts.map.routes:
        yield from _check_colors(facts)
        yield from _check_spaces(facts)
        yield from _check_coverage(facts)


def _check_colors(facts: MapFacts) -> Iterator[Fault]:
    cards = facts.rules[max(facts.rules)].cards.colors
    colored = [route for route in facts.map.routes if route.color != GRAY]
    spaces: Counter[str] = Counter()
    for route in colored:
        spaces[route.color] += route.length
    if len(colored) < len(cards) or not spaces.keys() <= cards.keys() or not any(cards.values()):
        return
    fair = {color: spaces.total() * size / sum(cards.values()) for color, size in cards.items()}
    off = [
        f"{color} has {spaces[color]} spaces against a share of {share:.0f}"
        for color, share in sorted(fair.items(), key=lambda item: item[1] - spaces[item[0]])
        if abs(spaces[color] - share) > max(_SHARE_OFF * share, _SPACES_OFF)
    ]
    if off:
        message = f"the colours are out of balance: {listed(off, most=4)}; try mapkit colors"
        yield COLOR_BALANCE.at(("routes",), message)


def _check_spaces(facts: MapFacts) -> Iterator[Fault]:
    """A track has a space here for each train that it takes."""
    claimable = {
        n: Pairs(facts.map, facts.costs[n].most_trains).open_spaces(rules, n)
        for n, rules in facts.rules.items()
    }
    if counts := facts.counts_where(lambda rules, n: claimable[n] < rules.trains * n):
        rules, players = facts.rules[counts[0]], counts[0]
        message = (
            f"{with_players(counts)} the trains outnumber the spaces ({rules.trains * players} to "
            f"{claimable[players]} with {players}); "
            'add routes, or lower "trains" or "players"'
        )
        yield TOO_FEW_SPACES.at(("routes",), message)
    trains = max(rules.trains * players for players, rules in facts.rules.items())
    spaces = sum(facts.costs[max(facts.costs)].fewest_trains)
    if spaces > _MOST_SPACES_A_TRAIN * trains:
        message = (
            f"the map has {spaces:,} spaces for at most {trains} trains, so players will seldom "
            'meet; remove routes, or raise "trains" or "players"'
        )
        yield TOO_MANY_SPACES.at(("routes",), message)


def _check_coverage(facts: MapFacts) -> Iterator[Fault]:
    if not facts.journeys:
        return
    places = (n for path, n in facts.uses if path[0] == "tickets" and path[1] in facts.tickets)
    ends = {facts.likely.get(place, place) for place in places}
    named = {city for end in ends for city in facts.places.get(end, ())}
    for index, city in enumerate(facts.map.cities):
        if city.name not in named and facts.network.graph[city.name]:
            message = f"{city.name} is on no ticket; add one if players should go there"
            yield CITY_ON_NO_TICKET.at(("cities", index, "name"), message)
