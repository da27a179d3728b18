"""People and bots around one terminal."""

import sys
from collections.abc import Sequence

import click

from mapkit.documents.errors import MapkitError
from mapkit.play.game_runner import bot_seed
from mapkit.play.protocols import Bot, IllegalAction, View
from mapkit.play.score_sheet import sheet_table
from mapkit.tasks.record import Match

_ALWAYS = "At any time: moves (lists every legal one), move N, help, quit. Join moves with ;"


class TerminalGame:
    """A seat with no bot is a person's."""

    def __init__(self, match: Match, bots: Sequence[Bot | None]) -> None:
        self.match, self.bots = match, bots
        self.terminal = match.loaded.family.terminal(match.game)
        self.log: list[str] = []
        self.log_seen = [0] * len(bots)
        self.typed_ahead: list[str] = []
        self.at_keyboard: int | None = None

    def play(self) -> None:
        match, state = self.match, self.match.state
        for seat, bot in enumerate(self.bots):
            if bot is not None:
                bot.start(bot_seed(match.seed, seat))
        if None in self.bots:
            click.echo(_ALWAYS)
        while not state.is_over:
            view = state.view(state.current_player)
            bot = self.bots[view.player]
            action = self._ask(view) if bot is None else bot.choose(view)
            if action is None:
                click.echo("The game is left unfinished.")
                return
            self.log.append(f"{match.names[view.player]} {self.terminal.announce(view, action)}")
            click.echo(self.log[-1])
            match.apply(action)
            if state.current_player != view.player:
                self.typed_ahead.clear()
        click.echo("\n" + sheet_table(match.names, state.score_sheet(), state.winners()))

    def _ask(self, view: View) -> int | None:
        self._hand_over(view.player)
        if not self.typed_ahead:
            click.echo("\n" + self.terminal.show(view, self.match.names))
        while (typed := self._next_command(view.player)).casefold() != "quit":
            if typed.casefold() in ("help", "?"):
                click.echo(f"{self.terminal.show(view, self.match.names)}\n{_ALWAYS}")
            elif typed.casefold() == "moves":
                for number, action in enumerate(view.legal_actions(), 1):
                    click.echo(f"move {number}: {view.action_name(action)}")
            else:
                try:
                    action = self._meant(view, typed)
                except IllegalAction as error:
                    click.echo(f"No: {error}")
                    self.typed_ahead.clear()
                else:
                    self.log_seen[view.player] = len(self.log)
                    return action
        return None

    def _next_command(self, player: int) -> str:
        if not self.typed_ahead:
            line = _read(f"{self.match.names[player]}> ")
            self.typed_ahead = [part.strip() for part in line.split(";") if part.strip()] or [""]
        return self.typed_ahead.pop(0)

    def _meant(self, view: View, typed: str) -> int:
        legal = view.legal_actions()
        word, _, number = typed.partition(" ")
        if word.casefold() == "move" and number.isdecimal() and len(number) < 10:
            if not 1 <= int(number) <= len(legal):
                raise IllegalAction(f"the moves are 1 to {len(legal)}")
            return legal[int(number) - 1]
        action = self.terminal.read(view, typed)
        if action not in legal:
            self.match.state.copy().apply(action)  # This raises, with the engine's reason.
        return action

    def _hand_over(self, player: int) -> None:
        """Hide one person's hand before the next person looks."""
        if self.at_keyboard not in (None, player) and sys.stdin.isatty():
            click.clear()
            click.echo("\n".join(self.log[self.log_seen[player] :]))
            _read(f"Pass the keyboard to {self.match.names[player]}, and press Enter. ")
        self.at_keyboard = player


def _read(prompt: str) -> str:
    click.echo(prompt, nl=False)
    line = sys.stdin.readline()
    if not sys.stdin.isatty() or not line:
        click.echo(line.rstrip())
    if not line:
        raise MapkitError("the input ended before the game did")
    return line.strip()
