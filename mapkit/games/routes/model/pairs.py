"""A map's tracks and bonus lines by pair of cities, and how many of the tracks can be claimed."""

from collections.abc import Sequence

from mapkit.games.routes.model.map import BonusLine, RouteMap
from mapkit.games.routes.model.rules import RouteRules


class Pairs:
    """Tracks and lines are given by their index, and pairs come in the order of the file.

    `lengths` measures each track by a cost in place of its spaces; None takes it out of reach.
    """

    def __init__(self, map: RouteMap, lengths: Sequence[int | None] | None = None) -> None:
        self._lengths = [route.length for route in map.routes] if lengths is None else lengths
        self.tracks: dict[frozenset[str], list[int]] = {}
        for track, route in enumerate(map.routes):
            self.tracks.setdefault(route.pair, []).append(track)
        self.lines: dict[frozenset[str], list[int]] = {}
        for index, line in enumerate(map.bonus_lines):
            for pair in line.stretches:
                self.lines.setdefault(pair, []).append(index)

    @property
    def has_doubles(self) -> bool:
        return len(self.tracks) < len(self._lengths)

    def lengths(self, pair: frozenset[str]) -> list[int]:
        lengths = (self._lengths[track] for track in self.tracks.get(pair, ()))
        return [length for length in lengths if length is not None]

    def open_spaces(self, rules: RouteRules, players: int) -> int:
        """The most spaces that can be claimed in one game."""
        return sum(
            (max if self.closes(pair, rules, players) else sum)([0, *self.lengths(pair)])
            for pair in self.tracks
        )

    def closes(self, pair: frozenset[str], rules: RouteRules, players: int) -> bool:
        return rules.doubles.close(players, pair in self.lines)

    def line_length(self, line: BonusLine) -> int:
        return sum(min(self.lengths(pair), default=0) for pair in line.stretches)

    def most_finishers(self, line: BonusLine, rules: RouteRules, players: int) -> int:
        """How many players can complete a bonus line in one game."""
        if self.line_length(line) > rules.trains:
            return 0
        most = 1 if any(self.closes(pair, rules, players) for pair in line.stretches) else players
        return min(most, *(len(self.lengths(pair)) for pair in line.stretches))
