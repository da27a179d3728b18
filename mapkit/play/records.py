"""A game record: each action by name and each chance outcome, so that replay needs no seed."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal

from pydantic import Field

from mapkit.documents import limits
from mapkit.documents.errors import MapkitError
from mapkit.documents.findings.finding import JsonPath
from mapkit.documents.model import Model, Name
from mapkit.play.chance import Bag, Chance
from mapkit.play.feedback import Feedback
from mapkit.play.protocols import Game, IllegalAction, State


class Move(Model):
    player: int
    """Who decided, counted from 0 in turn order."""
    action: str
    """The action's name."""
    chance: list[str] = Field(default_factory=list)
    """The chance outcomes that followed from it, in order."""


class Record(Feedback):
    format: Literal[1]
    """The version of the file format."""
    record: str
    """The family of the game that was played."""
    players: Annotated[list[Name], Field(min_length=1, max_length=limits.PLAYERS)]
    """The players' names, in turn order."""
    bots: Annotated[list[Name | None], Field(max_length=limits.PLAYERS)] | None = None
    """For each seat, the bot that played it, or null for a person."""
    seed: int | None = None
    """The seed that the game was played from. Replay does not use it."""
    variants: list[str] = Field(default_factory=list)
    """The variants that were chosen. They are in `rules` already."""
    scores: list[int] | None = None
    """The final scores. A game that was left unfinished has none."""
    setup: list[str]
    """The chance outcomes of the set-up, in order."""
    moves: list[Move]
    """Every decision, in order."""
    rules: dict[str, Any]
    """The rules in force, after inheritance."""
    map: dict[str, Any]
    """The whole map."""


class BrokenRecord(MapkitError):
    """The record tells of a game that its own map and rules do not allow."""

    def __init__(self, path: JsonPath, reason: str) -> None:
        super().__init__(path, reason)
        self.path, self.reason = path, reason


class NotedChance(Chance):
    """Seeded chance that notes what comes up."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._noted: list[str] = []

    def pick(self, bag: Bag) -> int:
        place = self.below(bag.size)
        self._noted.append(bag.names[bag.items[place]])
        return place

    def take_notes(self) -> list[str]:
        noted, self._noted = self._noted, []
        return noted


class ScriptedChance(Chance):
    """Gives the outcomes that it is told to, one step of a game at a time."""

    def __init__(self) -> None:
        super().__init__()
        self._outcomes: deque[str] = deque()
        self._path: JsonPath = ()

    def expect(self, outcomes: Sequence[str], path: JsonPath) -> None:
        self._outcomes, self._path = deque(outcomes), path

    def pick(self, bag: Bag) -> int:
        if not self._outcomes:
            raise BrokenRecord(self._path, "a chance outcome is missing here")
        name = self._outcomes.popleft()
        for place, item in enumerate(bag.contents()):
            if bag.names[item] == name:
                return place
        raise BrokenRecord(self._path, f'"{name}" cannot come up here')

    def check_used_up(self) -> None:
        if self._outcomes:
            raise BrokenRecord(self._path, f'nothing is left to chance for "{self._outcomes[0]}"')


class Replay:
    def __init__(self, game: Game, record: Record) -> None:
        self._record, self._chance = record, ScriptedChance()
        self._chance.expect(record.setup, ("setup",))
        self.state: State = game.start(self._chance)
        self._chance.check_used_up()

    def actions(self) -> Iterator[int]:
        """Yield each action just before it is applied, and at the end check the scores."""
        for number, move in enumerate(self._record.moves):
            action = self._action_of(move, ("moves", number))
            yield action
            self._chance.expect(move.chance, ("moves", number))
            self.state.apply(action)
            self._chance.check_used_up()
        self._check_scores()

    def _action_of(self, move: Move, path: JsonPath) -> int:
        if self.state.is_over:
            raise BrokenRecord(path, "the game is over before this move")
        if move.player != self.state.current_player:
            mover = self.state.current_player
            raise BrokenRecord((*path, "player"), f"this decision is player {mover}'s")
        try:
            return self.state.parse_action(move.action)
        except IllegalAction as error:
            raise BrokenRecord((*path, "action"), str(error)) from error

    def _check_scores(self) -> None:
        recorded = self._record.scores
        if recorded is None:
            return
        if not self.state.is_over:
            raise BrokenRecord(("scores",), "there are final scores, but the game is not over")
        if self.state.scores() != recorded:
            raise BrokenRecord(("scores",), f"the moves give the scores {self.state.scores()}")
