"""What a game on a screen needs beyond the print: each player's pieces, and where trains lie."""

from dataclasses import replace

from mapkit.games.routes.layout.lay_out import lay_out
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.paper.components import Board, Piece, Space
from mapkit.paper.printed_words import Wording


def with_pieces(board: Board, loaded: LoadedRoutes, say: Wording) -> Board:
    layout, rules = lay_out(loaded.map), loaded.rules.values()
    sizes = layout.sizes
    trains = max(each.trains for each in rules)
    stations = max(each.stations.count if each.stations else 0 for each in rules)
    train = (0.95 * sizes.space_length, 0.95 * sizes.space_width)
    station, marker = 1.6 * sizes.city_radius, 0.66 * sizes.frame
    pieces = [
        Piece(say("piece.train"), trains, "wagon", train),
        Piece(say("piece.station"), stations, "house", (station, station)),
        Piece(say("piece.marker"), 1, "disc", (marker, marker)),
    ]
    spaces = [Space(s.centre, s.angle) for track in layout.tracks for s in track.spaces]
    return replace(board, spaces=spaces, pieces=[piece for piece in pieces if piece.count])
