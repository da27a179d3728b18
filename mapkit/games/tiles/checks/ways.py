"""Whether tracks could ever reach each building, join each line and serve each route card."""

from collections.abc import Iterator, Mapping

from mapkit.documents.findings.finding import Check, Fault, Severity
from mapkit.games.tiles.checks.reach import Reach
from mapkit.games.tiles.model.map import TileMap
from mapkit.games.tiles.model.rules import TileRules

UNTOUCHABLE_BUILDING = Check("untouchable-building", "error", "No tile can lie beside a building.")
BLOCKED_TERMINAL = Check("blocked-terminal", "error", "No tile can lie before a terminal.")
NARROW_TERMINAL = Check(
    "narrow-terminal", "warning", "A tile can lie before only one of a terminal's two mouths."
)
UNJOINABLE_LINE = Check("unjoinable-line", "error", "No track could join a line's terminals.")
UNSERVABLE_ROUTE = Check(
    "unservable-route", "error", "No track could take a line through a route card's stops."
)


def check_ways(town: TileMap, rules: Mapping[int, TileRules]) -> Iterator[Fault]:
    surveys: dict[object, Reach] = {}
    for players, settings in rules.items():
        counts = [settings.in_play(name, players) for name in settings.tiles]
        kinds = tuple(kind for kind, count in enumerate(counts) if count)
        # With no tiles at all, the fault is that of the hands.
        if not kinds:
            continue
        key = (repr(settings.tiles), kinds, settings.trip.through_own_terminals)
        if key not in surveys:
            surveys[key] = Reach(town, settings, kinds)
        yield from _Ways(town, surveys[key], sum(counts)).check(settings.route_deck)


class _Ways:
    def __init__(self, town: TileMap, reach: Reach, tiles: int) -> None:
        self.town, self.reach, self.tiles = town, reach, tiles
        self.touchable = {
            building.letter: index
            for index, building in enumerate(town.buildings)
            if reach.can_touch(index)
        }

    def check(self, deck: str) -> Iterator[Fault]:
        yield from self._check_buildings()
        for line in range(len(self.town.lines)):
            faults = list(self._check_line(line))
            yield from faults
            if not any(fault.severity == "error" for fault in faults):
                yield from self._check_cards(line, deck)

    def _check_buildings(self) -> Iterator[Fault]:
        named = self.town.stops_on_cards()
        for index, letter in enumerate(self.reach.grid.letters):
            if letter not in self.touchable:
                message = (
                    f"no tile fits on any square beside building {letter}, so it never gets its "
                    "stop sign; move it, or the buildings around it"
                )
                # A building that nobody needs does not stop play.
                severity: Severity = "error" if letter in named else "warning"
                yield UNTOUCHABLE_BUILDING.at(("buildings", index), message, severity)

    def _check_line(self, line: int) -> Iterator[Fault]:
        name, terminals = self.town.lines[line].name, self.reach.grid.terminals_of(line)
        mouths = [len(self.reach.open_mouths(terminal)) for terminal in terminals]
        for end, terminus in enumerate(self.town.lines[line].terminals):
            path, subject = (
                ("lines", line, "terminals", end),
                f"line {name}'s terminal at {terminus}",
            )
            advice = "move it, or the buildings before it"
            if mouths[end] == 0:
                yield BLOCKED_TERMINAL.at(path, f"no tile fits before {subject}; {advice}")
            elif mouths[end] == 1:
                message = f"a tile fits before only one mouth of {subject}; {advice}"
                yield NARROW_TERMINAL.at(path, message)
        if all(mouths) and (reason := self._why_not(line, [])):
            message = f"line {name} can never be joined: {reason}"
            yield UNJOINABLE_LINE.at(("lines", line), message)

    def _check_cards(self, line: int, deck: str) -> Iterator[Fault]:
        name = self.town.lines[line].name
        for index, card in enumerate(self.town.route_cards):
            letters = list(dict.fromkeys(card.stops.get(name, ())))
            if card.deck != deck or not self.touchable.keys() >= set(letters):
                continue
            if reason := self._why_not(line, [self.touchable[letter] for letter in letters]):
                message = f"line {name} can never serve {', '.join(letters)}: {reason}"
                yield UNSERVABLE_ROUTE.at(("route_cards", index, "stops", name), message)

    def _why_not(self, line: int, stops: list[int]) -> str | None:
        if not self.reach.can_serve(line, stops):
            return (
                "no track that these tiles can make leads all the way, as trams cannot reverse; "
                "move the buildings in the way, or add other kinds of tile"
            )
        if (needed := self.reach.fewest_tiles(line, stops)) > self.tiles:
            return f"that takes at least {needed} tiles, and a game has {self.tiles}; add tiles"
        return None
