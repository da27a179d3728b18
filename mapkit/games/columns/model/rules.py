"""The settings of a column game."""

from typing import Annotated, Literal

from pydantic import Field

from mapkit.documents import limits
from mapkit.documents.model import Model, Settings

Number = Annotated[str, Field(pattern="^([1-9]|[12][0-9]|30)$")]
Money = Annotated[int, Field(ge=0, le=limits.CARDS)]
TieBreak = Literal["most_money", "most_trams"]


class Passengers(Model):
    most: Annotated[int, Field(ge=1, le=20)]
    """The most passengers that a player plays in one turn. One is always required."""
    row: Annotated[int, Field(ge=1, le=100)]
    """How many passengers fill a row, which then scores its colour."""
    empty_hand: Literal["skip", "end_game"]
    """What happens when a turn starts with no card to play: the step is skipped, or play ends."""


class Conductors(Model):
    open_column: bool
    """Whether a conductor can open a column. The first station then gives it its colour."""
    join_closed: bool
    """Whether a conductor can join a column that the highest number has closed."""


class Reshuffle(Model):
    when: Literal["last_card_taken", "card_needed"]
    """Whether the draw pile runs out as its last card is taken, or when one more is needed."""
    nothing_left: Literal["draw_fewer", "end_game"]
    """What happens when a player needs a card and there is nothing to reshuffle."""


class Ending(Model):
    scorings: Annotated[int, Field(ge=1, le=100)]
    """The game ends at once with this many scorings. Extra tours are not counted."""
    out_of_cards: Literal["end", "final_scoring"]
    """When play stops for lack of cards: the game just ends, or every column scores once more."""


class ColumnRules(Settings):
    hand: Annotated[int, Field(ge=1, le=20)]
    """How many cards a player starts with, and draws up to."""
    starting_money: Annotated[list[Money], Field(min_length=1, max_length=limits.PLAYERS)]
    """Money cards for the first player, the second, and so on; the last holds for more."""
    points: dict[Number, Annotated[int, Field(ge=0, le=99)]]
    """What a station of each number scores."""
    passengers: Passengers
    """The passenger rows."""
    conductors: Conductors
    """Where conductors may go."""
    extra_tour: Annotated[int, Field(ge=2, le=100)] | None = None
    """A column scores at once when it gets this many cards. Without it, never."""
    supply: Annotated[int, Field(ge=1, le=12)]
    """How many trams are on sale at a time."""
    reshuffle: Reshuffle
    """How the draw pile is renewed. Each time, every player first discards half their money."""
    ending: Ending
    """When the game ends."""
    tie_breaks: Annotated[list[TieBreak], Field(max_length=2)] = Field(default_factory=list)
    """What decides between equal scores, in order. After these, the win is shared."""

    def money_by_seat(self, players: int) -> list[int]:
        last = len(self.starting_money) - 1
        return [self.starting_money[min(seat, last)] for seat in range(players)]

    def points_of(self, number: int) -> int:
        return self.points.get(str(number), 0)
