"""A map's tracks and bonus lines by pair of cities, and how many of the tracks can be claimed."""

from mapkit.games.routes.model.map import BonusLine, RouteMap
from mapkit.games.routes.model.rules import RouteRules


class Pairs:
    """Tracks and lines are given by their index, and pairs come in the order of the file."""

    def __init__(self, map: RouteMap) -> None:
        self._routes = map.routes
        self.tracks: dict[frozenset[str], list[int]] = {}
        for track, route in enumerate(map.routes):
            self.tracks.setdefault(route.pair, []).append(track)
        self.lines: dict[frozenset[str], list[int]] = {}
        for index, line in enumerate(map.bonus_lines):
            for pair in line.stretches:
                self.lines.setdefault(pair, []).append(index)

    @property
    def has_doubles(self) -> bool:
        return len(self.tracks) < len(self._routes)

    def lengths(self, pair: frozenset[str]) -> list[int]:
        return [self._routes[track].length for track in self.tracks.get(pair, ())]

    def open_spaces(self, rules: RouteRules, players: int) -> int:
        """The most spaces that can be claimed in one game."""
        return sum(
            (max if rules.doubles.close(players, pair in self.lines) else sum)(self.lengths(pair))
            for pair in self.tracks
        )

    def line_length(self, line: BonusLine) -> int:
        return sum(min(self.lengths(pair), default=0) for pair in line.stretches)

    def most_finishers(self, line: BonusLine, rules: RouteRules, players: int) -> int:
        """How many players can complete a bonus line in one game."""
        if self.line_length(line) > rules.trains:
            return 0
        most = 1 if rules.doubles.close(players, on_bonus_line=True) else players
        return min(most, *(len(self.lengths(pair)) for pair in line.stretches))
