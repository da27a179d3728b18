"""Line and route cards: they name what exists, and there are enough to deal."""

from collections.abc import Iterator, Mapping

from mapkit.documents.findings.finding import Check, Fault, JsonPath
from mapkit.documents.names import closest, suggestion
from mapkit.games.tiles.model.map import RouteCard, TileMap
from mapkit.games.tiles.model.rules import TileRules

UNKNOWN_STOP = Check(
    "unknown-stop", "error", "A route card names no building.", True, ("buildings/letter",)
)
UNKNOWN_LINE = Check(
    "unknown-line", "error", "A route card names no tram line.", True, ("lines/name",)
)
MISSING_LINE = Check("missing-line", "error", "A route card gives no stops for a tram line.")
REPEATED_STOP = Check("repeated-stop", "warning", "A route card names one stop twice.", reads=())
UNUSED_BUILDING = Check("unused-building", "note", "No route card names a building.")
TOO_FEW_LINES = Check("too-few-lines", "error", "There are more players than tram lines.")
TOO_FEW_ROUTE_CARDS = Check(
    "too-few-route-cards", "error", "There are more players than route cards in the deck."
)


def check_cards(town: TileMap) -> Iterator[Fault]:
    letters = [building.letter for building in town.buildings]
    names = [line.name for line in town.lines]
    # Where a name is used twice, the one that the cards lack is probably the one that was meant.
    letters_sound, names_sound = len(set(letters)) == len(letters), len(set(names)) == len(names)
    for index, card in enumerate(town.route_cards):
        if names_sound:
            yield from _check_lines(card, ("route_cards", index, "stops"), names)
        for name, stops in card.stops.items() if letters_sound else ():
            yield from _check_stops(stops, ("route_cards", index, "stops", name), letters)
    named = town.stops_on_cards()
    if named and named <= set(letters):
        for index, letter in enumerate(letters):
            if letter not in named:
                message = f"no route card names building {letter}, so it is only an obstacle"
                yield UNUSED_BUILDING.at(("buildings", index), message)


def _check_lines(card: RouteCard, path: JsonPath, names: list[str]) -> Iterator[Fault]:
    unknown = [name for name in card.stops if name not in names]
    missing = [name for name in names if name not in card.stops]
    for name in unknown:
        message = f'no line is named "{name}"{suggestion(name, missing) or "; remove it here"}'
        yield UNKNOWN_LINE.at_key((*path, name), message)
    if missing and not unknown:
        message = f"this card has no stops for line {', '.join(missing)}; give some for every line"
        yield MISSING_LINE.at(path, message)


def _check_stops(stops: list[str], path: JsonPath, letters: list[str]) -> Iterator[Fault]:
    for place, letter in enumerate(stops):
        if letter not in letters:
            hint = suggestion(letter, letters) or '; use a "letter" from "buildings"'
            yield UNKNOWN_STOP.at((*path, place), f'no building has the letter "{letter}"{hint}')
        elif letter in stops[:place]:
            message = f"stop {letter} is named twice, and counts once; name another building"
            yield REPEATED_STOP.at((*path, place), message)


def check_deals(town: TileMap, rules: Mapping[int, TileRules]) -> Iterator[Fault]:
    fewer = 'or lower "players": {"max"} in "rules"'
    if len(town.lines) < max(rules):
        message = (
            f"{max(rules)} players need a line each, and the town has {len(town.lines)}; "
            f"add lines, {fewer}"
        )
        yield TOO_FEW_LINES.at(("lines",), message)
    decks = town.decks()
    most_players = {settings.route_deck: players for players, settings in rules.items()}
    for deck, players in most_players.items():
        if (count := len(decks.get(deck, ()))) < players:
            meant = None if count else closest(deck, decks)
            hint = f'did you mean the deck "{meant}"?' if meant else f"add cards to it, {fewer}"
            message = (
                f'{players} players need a route card each, and the deck "{deck}" has {count}; '
                + hint
            )
            yield TOO_FEW_ROUTE_CARDS.at(("route_cards",), message)
