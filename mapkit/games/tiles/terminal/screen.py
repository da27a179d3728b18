"""The board and the tiles in a hand, drawn with ASCII characters."""

from string import ascii_lowercase

from mapkit.games.tiles.engine.grid import mouths
from mapkit.games.tiles.engine.public_state import PublicState
from mapkit.games.tiles.engine.tiles import Piece, TileSet
from mapkit.games.tiles.engine.tracks import name_tracks

WIDE, HIGH = 5, 3
LEGEND = "#A# building   A stop sign   * trees   (1) player 1's tram"

# Each curve cuts its own corner, so that all 63 sets of tracks look different.
_STROKES = {
    "NS": ("  |  ", "  |  ", "  |  "),
    "EW": ("     ", "-----", "     "),
    "NE": ("   \\ ", "    -", "     "),
    "NW": (" /   ", "-    ", "     "),
    "SE": ("     ", "    -", "   / "),
    "SW": ("     ", "-    ", " \\   "),
}
# A curve that is alone on its tile is easier to follow through the middle.
_LONE_CURVES = {
    "NE": ("  |  ", "  '--", "     "),
    "NW": ("  |  ", "--'  ", "     "),
    "SE": ("     ", "  .--", "  |  "),
    "SW": ("     ", "--.  ", "  |  "),
}
_LEFT, _TOP = 7, 2
_LINE_WIDTH = 78


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.cells = [[" "] * width for _ in range(height)]

    def write(self, x: int, y: int, *lines: str) -> None:
        """Spaces leave what is under them, and two straight tracks make a crossing."""
        for row, line in zip(self.cells[y:], lines, strict=False):
            for column, mark in enumerate(line, x):
                if mark != " ":
                    row[column] = "+" if (row[column], mark) == ("|", "-") else mark

    def write_tile(self, x: int, y: int, piece: Piece, tiles: TileSet) -> None:
        tracks = name_tracks(piece.tracks)
        for name in tracks.split("+"):
            self.write(x, y, *_LONE_CURVES.get(tracks, _STROKES[name]))
        if tiles.trees[piece.kind]:
            self.write(x + WIDE - 1, y + HIGH - 1, "*")

    def lines(self) -> list[str]:
        return ["".join(row).rstrip() for row in self.cells]


def piece_codes(tiles: TileSet) -> dict[str, Piece]:
    """What a person types for each piece: its kind's letter, and which way it is turned."""
    return {
        f"{ascii_lowercase[kind]}{number}": piece
        for kind in range(len(tiles.names))
        for number, piece in enumerate(tiles.turns(kind), 1)
    }


def board_text(table: PublicState) -> list[str]:
    grid = table.game.grid
    canvas = Canvas(_LEFT + WIDE * grid.columns + 8, _TOP + HIGH * grid.rows + 2)
    for column in range(1, grid.columns + 1):
        for y in (0, _TOP + HIGH * grid.rows + 1):
            canvas.write(_corner(1, column)[0], y, f"{column:^{WIDE}}")
    for row in range(1, grid.rows + 1):
        for x in (0, _LEFT + WIDE * grid.columns + 5):
            canvas.write(x, _corner(row, 1)[1] + 1, f"{row:>2}")
    for square in range(grid.squares):
        _write_square(canvas, table, square)
    for terminal in range(len(grid.terminals)):
        _write_terminal(canvas, table, terminal)
    return canvas.lines()


def hand_text(tiles: TileSet, hand: list[int]) -> list[str]:
    """Each kind in the hand, in every way that it can be turned."""
    bands: list[Canvas] = []
    x = _LINE_WIDTH
    for kind, count in enumerate(hand):
        if not count:
            continue
        turns = [(code, piece) for code, piece in piece_codes(tiles).items() if piece.kind == kind]
        title = tiles.names[kind] + (f" x{count}" if count > 1 else "")
        width = max(len(title) + 1, (WIDE + 3) * len(turns)) + 2
        if x + width > _LINE_WIDTH:
            bands.append(Canvas(_LINE_WIDTH, HIGH + 2))
            x = 2
        bands[-1].write(x, 0, title)
        for place, (code, piece) in enumerate(turns):
            left = x + place * (WIDE + 3)
            bands[-1].write(left, 1, *[":" + " " * WIDE + ":"] * HIGH, code.center(WIDE + 2))
            bands[-1].write_tile(left + 1, 1, piece, tiles)
        x += width
    return [line for band in bands for line in band.lines()]


def _corner(row: int, column: int) -> tuple[int, int]:
    return _LEFT + WIDE * (column - 1), _TOP + HIGH * (row - 1)


def _write_square(canvas: Canvas, table: PublicState, square: int) -> None:
    grid, piece = table.game.grid, table.board.pieces[square]
    x, y = _corner(*grid.place(square))
    if square in grid.building_at:
        letter = grid.letters[grid.building_at[square]]
        canvas.write(x, y, "#" * WIDE, f"#{letter:^3}#", "#" * WIDE)
    elif piece is None:
        canvas.write(x + 2, y + 1, ".")
    else:
        canvas.write_tile(x, y, piece, table.game.tiles)
        corners = [(x, y), (x + WIDE - 1, y), (x, y + HIGH - 1)]
        signs = grid.letters_in(table.board.signs[square])
        for (left, top), letter in zip(corners, signs, strict=False):
            canvas.write(left if left == x else left + 1 - len(letter), top, letter)
    for seat, tram in table.trams.items():
        if tram.space == square:
            canvas.write(x + 1, y + 1, f"({seat + 1})")


def _write_terminal(canvas: Canvas, table: PublicState, terminal: int) -> None:
    town, terminus = table.game.town, table.game.grid.terminals[terminal]
    name = town.lines[terminal // 2].name
    x, y = _corner(*mouths(town, terminus)[0])
    match terminus.side:
        case "top":
            canvas.write(x + 2, y - 1, f".{name:=^4}.")
        case "bottom":
            canvas.write(x + 2, y + HIGH, f"'{name:=^4}'")
        case "left":
            canvas.write(x - 3, y + 1, " .-", f"{name:>2}", " |", " '-")
        case "right":
            canvas.write(x + WIDE, y + 1, "-.", f" {name}", " |", "-'")
