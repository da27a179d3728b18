"""One player's snapshot of the table, with the others' secrets taken out."""

from typing import Any

from mapkit.games.tiles.engine import legality
from mapkit.games.tiles.engine.public_state import Phase, PublicState
from mapkit.games.tiles.engine.tables import Tables
from mapkit.games.tiles.engine.tracks import name_tracks
from mapkit.games.tiles.engine.trams import Errand


def describe_errand(game: Tables, errand: Errand) -> dict[str, Any]:
    return {
        "line": game.town.lines[errand.line].name,
        "route_card": errand.card + 1,
        "stops": game.grid.letters_in(errand.stops),
    }


class TileView:
    def __init__(self, table: PublicState, player: int) -> None:
        self.game, self.player = table.game, player
        self.hand_sizes = [sum(hand) for hand in table.hands.values()]
        self.table = table.copy()
        for seat in range(self.game.players):
            if seat == player:
                continue
            if seat not in table.trams and table.phase is not Phase.OVER:
                del self.table.errands[seat]
            if not self.game.rules.hand.face_up:
                del self.table.hands[seat]

    @property
    def errand(self) -> Errand:
        return self.table.errands[self.player]

    def legal_actions(self) -> list[int]:
        return legality.legal_actions(self.table) if self.table.player == self.player else []

    def action_name(self, action: int) -> str:
        return self.game.actions.name(action)

    def to_json(self) -> dict[str, Any]:
        table, game = self.table, self.game
        return {
            "player": self.player,
            "current_player": table.player,
            "phase": table.phase.value,
            "actions_left": table.actions_left,
            "dice_left": table.dice_left,
            "rolled": [game.faces[face] for face in table.rolled],
            "pile": table.pile_size,
            "leftovers": self.tile_names(table.leftovers),
            "set_aside": self.tile_names(table.set_aside),
            "board": {
                game.grid.names[square]: {
                    "tile": game.tiles.names[piece.kind],
                    "tracks": name_tracks(piece.tracks).split("+"),
                    "signs": game.grid.letters_in(table.board.signs[square]),
                }
                for square, piece in enumerate(table.board.pieces)
                if piece
            },
            "players": [self._seat_json(seat) for seat in range(game.players)],
        }

    def tile_names(self, counts: list[int]) -> list[str]:
        names = self.game.tiles.names
        return [names[kind] for kind, count in enumerate(counts) for _ in range(count)]

    def _seat_json(self, seat: int) -> dict[str, Any]:
        table, grid = self.table, self.game.grid
        known: dict[str, Any] = {"hand_size": self.hand_sizes[seat]}
        if seat in table.hands:
            known["hand"] = self.tile_names(table.hands[seat])
        if seat in table.errands:
            known |= describe_errand(self.game, table.errands[seat])
        if tram := table.trams.get(seat):
            known["tram"] = {
                "at": grid.names[tram.space],
                "from": grid.names[tram.origin],
                "passed": grid.letters_in(tram.passed),
            }
        return known
