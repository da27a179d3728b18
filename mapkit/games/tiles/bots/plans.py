"""The way that a planner means to build."""

from array import array
from functools import lru_cache
from itertools import chain, pairwise

from mapkit.games.tiles.bots.prices import DRIVING, LAID, Memo, Prices
from mapkit.games.tiles.bots.search import Search
from mapkit.games.tiles.engine.board import Board
from mapkit.games.tiles.engine.grid import PLATFORM
from mapkit.games.tiles.engine.tables import Tables
from mapkit.games.tiles.engine.tiles import Piece, TileSet
from mapkit.games.tiles.engine.tracks import EDGES, TRACK_NAMES, track_between
from mapkit.games.tiles.engine.trams import Errand
from mapkit.play.chance import zeros

# For each square on the way, the tracks that it must have.
Plan = dict[int, int]
# What lies on a square, and at which edges a track end is needed and barred.
Site = tuple[Piece | None, int, int]

_TRACKS = [1 << bit for bit in range(len(TRACK_NAMES))]
_TRACK = {(a, b): track_between(a, b) for a in EDGES for b in EDGES if a != b}
_MOUTH_TO_MOUTH = _TRACK[0, 1]
_RETRIES = 6


class Options:
    """The kinds of tile that could bring tracks to a site. It is the same in every game."""

    def __init__(self, tiles: TileSet) -> None:
        self._tiles = tiles
        self.for_tracks = Memo(self._for_tracks)
        self.for_each_track = Memo(self._for_each_track)

    def _for_tracks(self, wish: tuple[Site, int]) -> int:
        site, tracks = wish
        if site[0] and site[0].tracks & tracks == tracks:
            return LAID
        fitting = self._tiles.fitting(*site)
        return sum({1 << piece.kind for piece in fitting if piece.tracks & tracks == tracks})

    def _for_each_track(self, site: Site) -> list[int]:
        return [self.for_tracks[site, track] for track in _TRACKS]


_options_for = lru_cache(maxsize=4)(Options)


class WayPlanner:
    """Finds ways for one errand."""

    def __init__(self, game: Tables, errand: Errand) -> None:
        self.grid, self.errand = game.grid, errand
        self.options = _options_for(game.tiles)
        self.stops = [1 << bit for bit in range(len(game.grid.letters)) if errand.stops >> bit & 1]
        self.search = Search(game.grid.beyond, len(self.stops))
        self._beside = {
            stop: [square for square in self.grid.streets if self.grid.beside[square] & stop]
            for stop in self.stops
        }
        self._terminal_costs = [
            0 if space in errand.closed and track == _MOUTH_TO_MOUTH else DRIVING
            for space in range(self.grid.squares, self.grid.spaces)
            for track in _TRACKS
        ]

    def plan(self, board: Board, prices: Prices) -> Plan:
        """The cheapest way that could be built, or the nearest thing; empty if there is none."""
        sites = _sites(board)
        costs, stops = self._costs(sites, prices.costs), self._stops(board)
        for _ in range(_RETRIES):
            plan = self._tracks_along(self._find(costs, stops))
            # The search prices each crossing of a square alone, but one tile must hold them all.
            clashes = [
                (square, missing)
                for square, tracks in plan.items()
                if (missing := tracks & ~board.tracks[square])
                and not self.options.for_tracks[sites[square], tracks]
            ]
            if not clashes:
                return plan
            for square, missing in clashes:
                costs[6 * square + missing.bit_length() - 1] = 0
        return plan

    def fewest_spaces(self, board: Board) -> int:
        """How many spaces long the shortest way is, whatever tiles it would take."""
        costs = self._costs(_sites(board), Memo(lambda kinds: DRIVING if kinds else 0))
        return len(self._find(costs, self._stops(board))[1:])

    def _find(self, costs: "array[int]", stops: "array[int]") -> list[int]:
        origin, goal = self.errand.terminals
        wanted = (1 << len(self.stops)) - 1
        return self.search.find(costs, stops, 4 * origin + PLATFORM, goal, wanted)

    def _costs(self, sites: list[Site], cost_of: Memo[int, int]) -> "array[int]":
        kinds = chain.from_iterable(map(self.options.for_each_track.__getitem__, sites))
        return array("i", [*map(cost_of.__getitem__, kinds), *self._terminal_costs])

    def _stops(self, board: Board) -> "array[int]":
        """Until a building has its sign, any square beside it can get it."""
        stops = zeros(self.grid.spaces)
        for index, stop in enumerate(self.stops):
            for square in self._beside[stop]:
                if (board.signs[square] | ~board.signed) & stop:
                    stops[square] |= 1 << index
        return stops

    def _tracks_along(self, way: list[int]) -> Plan:
        plan: Plan = {}
        for node, ahead in pairwise(way):
            space, entry = divmod(node, 4)
            if space < self.grid.squares:
                # Tracks are two-way, so going back from the next node enters by this one's exit.
                plan[space] = plan.get(space, 0) | _TRACK[entry, self.grid.beyond[ahead] % 4]
        return plan


def _sites(board: Board) -> list[Site]:
    return list(zip(board.pieces, board.needed, board.barred, strict=True))
