"""Where a planner lays its next tile. Worth and harm are in tenths of an action, as prices are."""

from mapkit.games.tiles.bots.plans import Site, WayPlanner
from mapkit.games.tiles.bots.prices import LAYING, Prices
from mapkit.games.tiles.engine.actions import Verb, act
from mapkit.games.tiles.engine.tiles import Piece
from mapkit.games.tiles.engine.view import TileView
from mapkit.play.chance import Chance

# Putting one's own stop sign on the way, before somebody puts it elsewhere; and doing that oneself.
OWN_SIGN = 15
LOST_SIGN = 100
# The share of the wait for another such tile that parting with one costs, and the most it can.
RARITY = 0.2
RAREST = 8
# A spare tile is best tucked in among others, away from the gaps. An exchange draws no new tile.
TUCKED_IN = 1
NEAR_A_GAP = 3
ON_A_GAP = 5
NO_DRAW = 10


class TileChoice:
    """Weighs the tiles in the hand against one plan."""

    def __init__(self, view: TileView, way_planner: WayPlanner) -> None:
        self.game, self.board, self.hand = view.game, view.table.board, view.table.hand
        prices = Prices(view)
        self.waits, self.options = prices.waits, way_planner.options.for_tracks
        self.plan = way_planner.plan(self.board, prices)
        self.gaps = {s: tracks for s, tracks in self.plan.items() if tracks & ~self.board.tracks[s]}
        self.unsigned = view.errand.stops & ~self.board.signed

    def best_on_the_way(self) -> int | None:
        """Fill the gap that fewest tiles fit, where that does not spoil the gaps beside it."""
        best, best_worth = None, 0.0
        for square, tracks in self.gaps.items():
            urgency = LAYING + self._wait(self._site(square), tracks)
            urgency += OWN_SIGN * bool(self.game.grid.beside[square] & self.unsigned)
            if urgency <= best_worth:
                continue
            for piece in self.board.fitting(square):
                if self.hand[piece.kind] and piece.tracks & tracks == tracks:
                    worth = urgency - self._rarity(piece.kind) - self._harm(square, piece)
                    if worth > best_worth:
                        best, best_worth = self._action(square, piece), worth
        return best

    def least_harmful(self, chance: Chance) -> int | None:
        """Be rid of a tile, so as to draw another."""
        best, least = None, float("inf")
        # A little noise, so that no corner of the town gets all the spare tiles.
        places = [(self._nuisance(s) + chance.below(100) / 100, s) for s in self.game.grid.streets]
        for nuisance, square in sorted(places):
            if nuisance >= least:
                break
            for piece in self.board.fitting(square):
                if self.hand[piece.kind]:
                    cost = nuisance + self._rarity(piece.kind) + self._harm(square, piece)
                    cost += self._harm_to_own_square(square, piece)
                    if cost < least:
                        best, least = self._action(square, piece), cost
        return best

    def best_draw(self, offered: list[int], legal: list[int]) -> int:
        """A leftover tile that fills a gap; else a draw from the pile; else the rarest leftover."""
        wanted = 0
        for square, tracks in self.gaps.items():
            wanted |= self.options[self._site(square), tracks]
        useful = [kind for kind in offered if wanted >> kind & 1 and not self.hand[kind]]
        if not useful and act(Verb.DRAW) in legal:
            return act(Verb.DRAW)
        return act(Verb.TAKE, max(useful or offered, key=self._rarity))

    def _nuisance(self, square: int) -> float:
        board, grid = self.board, self.game.grid
        loses_sign = grid.beside[square] & self.unsigned and square not in self.plan
        gaps_beside = sum([n >> 2 in self.gaps for n in grid.beyond[4 * square : 4 * square + 4]])
        return (
            LOST_SIGN * bool(loses_sign)
            + NO_DRAW * bool(board.tracks[square])
            + NEAR_A_GAP * gaps_beside
            - TUCKED_IN * (board.needed[square] | board.barred[square]).bit_count()
        )

    def _rarity(self, kind: int) -> float:
        return min(RARITY * self.waits[1 << kind], RAREST)

    def _harm(self, square: int, piece: Piece) -> float:
        """How much harder a piece makes the gaps beside it."""
        harm = 0.0
        for edge, node in enumerate(self.game.grid.beyond[4 * square : 4 * square + 4]):
            if tracks := self.gaps.get(node >> 2):
                old, needed, barred = before = self._site(node >> 2)
                if piece.ends >> edge & 1:
                    after = (old, needed | 1 << (node & 3), barred)
                else:
                    after = (old, needed, barred | 1 << (node & 3))
                harm += self._wait(after, tracks) - self._wait(before, tracks)
        return harm

    def _harm_to_own_square(self, square: int, piece: Piece) -> float:
        tracks = self.gaps.get(square, 0)
        if not tracks & ~piece.tracks:
            return 0
        _, needed, barred = before = self._site(square)
        return ON_A_GAP + self._wait((piece, needed, barred), tracks) - self._wait(before, tracks)

    def _wait(self, site: Site, tracks: int) -> float:
        return self.waits[self.options[site, tracks]]

    def _site(self, square: int) -> Site:
        return self.board.pieces[square], self.board.needed[square], self.board.barred[square]

    def _action(self, square: int, piece: Piece) -> int:
        return self.game.actions.lay(self.board, square, piece)
