"""The search behind `colors`: simulated annealing on the cost of an uneven colouring."""

import math
from collections import defaultdict
from random import Random

from mapkit.games.routes.model.map import Route

# What it costs that two tracks have one colour, by how near each other they are.
_ON_ONE_DOUBLE = 400.0
_AT_ONE_CITY = 60.0
_NEARBY = (0.25, 0.08)  # One route apart, and two; for each space of the two tracks.
# The cost of a colour's squared distance from its share of the spaces, and of the tracks.
_SPACES = 1.0
_TRACKS = 0.4
# A change must be worth this much, so that a well coloured map is left alone.
_CHANGE = 2.5

_STEPS_A_TRACK = 500
_MOST_STEPS = 300_000
_HOT, _COLD = 12.0, 0.2
_MOST_RUNS = 6
_MOST_NEIGHBOURS = 120


class Coloring:
    def __init__(self, routes: list[Route], choices: list[list[str]], cards: dict[str, int]):
        """`choices` holds the colours that each track may take; `cards` sets each one's share."""
        self.lengths = [route.length for route in routes]
        self.choices = choices
        self.free = [track for track, colors in enumerate(choices) if len(colors) > 1]
        self.nearness = _nearness(routes)
        colored = [track for track, colors in enumerate(choices) if colors[0] in cards]
        spaces = sum(self.lengths[track] for track in colored)
        shares = {color: count / sum(cards.values()) for color, count in cards.items()}
        self.fair_spaces = {color: share * spaces for color, share in shares.items()}
        self.fair_tracks = {color: share * len(colored) for color, share in shares.items()}

    def settled(self, colors: list[str], seed: int) -> list[str]:
        """Search until nothing more is found, so that a second run has nothing to propose."""
        for _ in range(_MOST_RUNS):
            improved = self._anneal(colors, Random(seed))
            if improved == colors:
                break
            colors = improved
        return colors

    def _anneal(self, start: list[str], chance: Random) -> list[str]:
        self._begin(start)
        best, lowest, cost = list(self.colors), 0.0, 0.0
        steps = min(_MOST_STEPS, _STEPS_A_TRACK * len(self.free))
        for step in range(steps):
            heat = _HOT * (_COLD / _HOT) ** (step / steps)
            cost += self._try_a_move(chance, -heat * math.log(1 - chance.random()))
            if cost < lowest - 1e-6:
                best, lowest = list(self.colors), cost
        return best

    def _begin(self, start: list[str]) -> None:
        self.start = start
        self.colors = [
            color if color in choices else choices[track % len(choices)]
            for track, (color, choices) in enumerate(zip(start, self.choices, strict=True))
        ]
        self.extra_spaces = defaultdict(float, {c: -n for c, n in self.fair_spaces.items()})
        self.extra_tracks = defaultdict(float, {c: -n for c, n in self.fair_tracks.items()})
        self.crowding: list[dict[str, float]] = [defaultdict(float) for _ in start]
        for track, color in enumerate(self.colors):
            self._count(track, color, 1)

    def _try_a_move(self, chance: Random, allowed: float) -> float:
        """Recolour a track or swap two, unless it costs more than is allowed. Returns the cost."""
        track, other = chance.choice(self.free), chance.choice(self.free)
        old = self.colors[track]
        swap = chance.random() < 0.6
        new = self.colors[other] if swap else chance.choice(self.choices[track])
        if new == old or new not in self.choices[track]:
            return 0.0
        if swap and old not in self.choices[other]:
            return 0.0
        cost = self._cost_nearby(track, new)
        if swap:
            cost += self._cost_nearby(other, old) - 2 * self.nearness[track].get(other, 0.0)
            cost += _SPACES * _moved(
                self.extra_spaces, old, new, self.lengths[track] - self.lengths[other]
            )
        else:
            cost += _SPACES * _moved(self.extra_spaces, old, new, self.lengths[track])
            cost += _TRACKS * _moved(self.extra_tracks, old, new, 1)
        if cost > allowed:
            return 0.0
        self._recolor(track, new)
        if swap:
            self._recolor(other, old)
        return cost

    def _cost_nearby(self, track: int, new: str) -> float:
        old, first = self.colors[track], self.start[track]
        crowding = self.crowding[track]
        return crowding[new] - crowding[old] + _CHANGE * ((old == first) - (new == first))

    def _recolor(self, track: int, color: str) -> None:
        self._count(track, self.colors[track], -1)
        self._count(track, color, 1)
        self.colors[track] = color

    def _count(self, track: int, color: str, sign: int) -> None:
        self.extra_spaces[color] += sign * self.lengths[track]
        self.extra_tracks[color] += sign
        for other, cost in self.nearness[track].items():
            self.crowding[other][color] += sign * cost


def _moved(extra: dict[str, float], old: str, new: str, amount: int) -> float:
    """How the sum of squares changes when an amount goes from one colour to another."""
    return 2 * amount * (amount + extra[new] - extra[old])


def _nearness(routes: list[Route]) -> list[dict[int, float]]:
    """For each track, what sharing a colour with each track around it costs."""
    tracks_at: dict[str, list[int]] = defaultdict(list)
    for track, route in enumerate(routes):
        for city in route.pair:
            tracks_at[city].append(track)

    def touching(tracks: set[int]) -> set[int]:
        cities = {city for track in tracks for city in routes[track].pair}
        return {other for city in cities for other in tracks_at[city]}

    nearness: list[dict[int, float]] = [{} for _ in routes]
    for track, route in enumerate(routes):
        reached = touching({track})
        costs = {
            other: _ON_ONE_DOUBLE if routes[other].pair == route.pair else _AT_ONE_CITY
            for other in sorted(reached - {track})
        }
        for weight in _NEARBY:
            ring = sorted(touching(reached) - reached)
            costs |= {other: weight * (route.length + routes[other].length) for other in ring}
            reached.update(ring)
        for other, cost in list(costs.items())[:_MOST_NEIGHBOURS]:
            nearness[track][other] = nearness[other][track] = cost
    return nearness
