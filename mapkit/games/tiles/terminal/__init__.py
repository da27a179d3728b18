"""What a person at a terminal is shown and told."""

from textwrap import wrap

from mapkit.games.tiles.engine import driving
from mapkit.games.tiles.engine.actions import Verb
from mapkit.games.tiles.engine.public_state import Phase, PublicState
from mapkit.games.tiles.engine.tables import Tables
from mapkit.games.tiles.engine.trams import Errand, Tram, shortest_way
from mapkit.games.tiles.engine.view import TileView
from mapkit.games.tiles.terminal.screen import LEGEND, board_text, hand_text
from mapkit.games.tiles.terminal.typed_moves import how_to_lay, read_action

_FACES = {"H": "on to the next stop sign", "signal": "stay", "tool": "back to the last stop sign"}
_WIDTH = 78


class TileTerminal:
    def __init__(self, game: Tables) -> None:
        self.game = game

    def show(self, view: TileView, names: list[str]) -> str:
        table = view.table
        lines = [*board_text(table), LEGEND, ""]
        for seat, name in enumerate(names):
            lines += wrap(
                f"{seat + 1} {name}: {self._seat(view, seat)}", _WIDTH, subsequent_indent="  "
            )
        lines.append(f"Tiles in the pile: {table.pile_size}")
        if any(table.leftovers):
            lines += wrap("Left by drivers: " + self._tiles(table.leftovers), _WIDTH)
        if view.player not in table.trams:
            lines += ["", *wrap(f"Yours is {self._errand(view.errand)}.", _WIDTH)]
            lines += hand_text(self.game.tiles, table.hands[view.player])
        if view.legal_actions():
            lines += ["", *(line for text in self._prompt(view) for line in wrap(text, _WIDTH))]
        return "\n".join(lines)

    def read(self, view: TileView, typed: str) -> int:
        return read_action(view.table, typed)

    def announce(self, view: TileView, action: int) -> str:
        table = view.table
        verb, subject = self.game.actions.split(action)
        word, space, rest = self.game.actions.name(action).partition(" ")
        match verb:
            case Verb.PASS:
                return "passes" if table.phase is Phase.LAY else "takes no more tiles"
            case Verb.DRAW:
                return "draws a tile"
            case Verb.ROLL:
                return "rolls a die" if table.dice_left == 1 else f"rolls {table.dice_left} dice"
            case Verb.START:
                way = self._way(table, Tram.at_start(view.errand, subject))
                return f"reveals {self._errand(view.errand)}, and starts {rest}, by way of {way}"
            case Verb.USE:
                after = table.copy()
                driving.use_face(after, subject)
                return f"uses {rest} (of {self._rolled(table)}){self._outcome(table, after)}"
            case Verb.DRIVE:
                after = table.copy()
                driving.take_branch(after, subject)
                return f"drives {rest}{self._outcome(table, after)}"
            case _:
                return f"{word}s{space}{rest}"

    def _seat(self, view: TileView, seat: int) -> str:
        table, grid = view.table, self.game.grid
        if tram := table.trams.get(seat):
            ahead = ", ".join(grid.letters_in(tram.errand.stops & ~tram.passed)) or "none"
            return (
                f"line {self.game.town.lines[tram.errand.line].name}, at {grid.names[tram.space]}, "
                f"bound for {grid.names[tram.goal]}; stops still to pass: {ahead}"
            )
        if seat in table.hands:
            return self._tiles(table.hands[seat])
        return f"tiles in hand: {view.hand_sizes[seat]}"

    def _prompt(self, view: TileView) -> list[str]:
        table, legal = view.table, view.legal_actions()
        names = [self.game.actions.name(action) for action in legal]
        if table.phase is Phase.LAY:
            if names == ["pass"]:
                return ['None of your tiles fits anywhere. Type "pass".']
            total = self.game.rules.turn.actions
            lines = [f"Action {total - table.actions_left + 1} of {total}: {how_to_lay(table)}."]
            if self.game.rules.exchange.pairs and table.actions_left >= 2:
                lines.append('To exchange two neighbouring tiles together, join them with "and".')
            return [*lines, 'Or type "pass".'] if "pass" in names else lines
        lines = []
        if view.player in table.trams:
            lines.append(f"Your shortest way: {self._way(table, table.tram)}")
        if table.phase is Phase.START:
            lines.append("Your line is complete.")
        if table.phase is Phase.USE:
            notes = [f"{face}: {does}" for face, does in _FACES.items() if f"use {face}" in names]
            lines.append(". ".join([f"You rolled {self._rolled(table)}", *notes]) + ".")
        if len(names) == 1:
            return [*lines, f"Press Enter to {names[0]}."]
        return [*lines, "Type " + " or ".join(f'"{name}"' for name in names) + "."]

    def _outcome(self, before: PublicState, after: PublicState) -> str:
        tram, place = after.tram, self.game.grid.names[after.tram.space]
        if tram.has_arrived:
            return f" and arrives at {place}"
        if after.driven and after.driven[-1] != tram.node:
            return f", can no longer finish, and goes back to {place}"
        if after.phase is Phase.DRIVE:
            return f", and has a junction at {place}"
        return f" and {'stays' if tram == before.tram else 'halts'} at {place}"

    def _errand(self, errand: Errand) -> str:
        grid = self.game.grid
        one, other = (grid.names[terminal] for terminal in errand.terminals)
        stops = ", ".join(grid.letters_in(errand.stops)) or "none"
        return f"line {self.game.town.lines[errand.line].name} ({one} to {other}; stops: {stops})"

    def _way(self, table: PublicState, tram: Tram) -> str:
        return " ".join(self.game.grid.names[n // 4] for n in shortest_way(table.board, tram) or ())

    def _rolled(self, table: PublicState) -> str:
        return ", ".join(str(self.game.faces[face]) for face in table.rolled)

    def _tiles(self, counts: list[int]) -> str:
        held = zip(self.game.tiles.names, counts, strict=True)
        return (
            ", ".join(f"{n} x{count}" if count > 1 else n for n, count in held if count) or "none"
        )
