"""What one player knows."""

from typing import Any, NamedTuple

from mapkit.games.columns.engine import actions, legality
from mapkit.games.columns.engine.pieces import NONE, Column, Scoring
from mapkit.games.columns.engine.tables import Tables


class ColumnView(NamedTuple):
    """A snapshot. Of the piles, the other hands and all money, it holds only the sizes."""

    game: Tables
    player: int
    current_player: int
    is_over: bool
    turns: int
    step: int
    passengers_played: int
    hand: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    money: tuple[int, ...]
    columns: tuple[tuple[Column, ...], ...]
    rows: tuple[tuple[int, ...], ...]
    supply: tuple[int, ...]
    tram_stack: tuple[int, ...]
    draw_pile: int
    discards: int
    scorings: tuple[Scoring, ...]
    scores: tuple[int, ...]

    def legal_actions(self) -> list[int]:
        if self.is_over or self.player != self.current_player:
            return []
        return legality.legal_actions(self)

    def action_name(self, action: int) -> str:
        return actions.action_name(self.game, action)

    def income_by_color(self, player: int) -> list[int]:
        """What a scoring of each colour would give a player now."""
        game = self.game
        points = [0] * len(self.rows)
        for column in self.columns[player]:
            if column.color != NONE:
                points[column.color] += game.worth(column)
        return points

    def to_json(self) -> dict[str, Any]:
        game = self.game
        return {
            "player": self.player,
            "current_player": self.current_player,
            "is_over": self.is_over,
            "turns": self.turns,
            "step": actions.STEP_NAMES[self.step],
            "passengers_played": self.passengers_played,
            "hand": self._named(self.hand),
            "rows": dict(zip(game.color_names, map(self._named, self.rows), strict=True)),
            "supply": [game.tram_names[tram] for tram in self.supply],
            "tram_stack": len(self.tram_stack),
            "draw_pile": self.draw_pile,
            "discards": self.discards,
            "scorings": [
                {"color": _name(game.color_names, color), "points": list(points)}
                for color, points in self.scorings
            ],
            "players": [self._player_json(player) for player in range(game.players)],
        }

    def _player_json(self, player: int) -> dict[str, Any]:
        return {
            "score": self.scores[player],
            "hand": self.hand_sizes[player],
            "money": self.money[player],
            "columns": [
                {
                    "cards": self._named(column.cards),
                    "tram": _name(self.game.tram_names, column.tram),
                }
                for column in self.columns[player]
            ],
        }

    def _named(self, cards: tuple[int, ...]) -> list[str]:
        return [self.game.card_names[card] for card in cards]


def _name(names: list[str], index: int) -> str | None:
    return None if index == NONE else names[index]
