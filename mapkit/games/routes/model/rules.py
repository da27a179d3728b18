"""The blocks that route rulesets are built from."""

from typing import Annotated, Literal

from pydantic import Field

from mapkit.documents import limits
from mapkit.documents.model import Model, Name, Points, Prize, Settings, Words
from mapkit.games.routes.model.awards import Award
from mapkit.games.routes.model.effects import Counter, HeadStart, Number, OnClaim

CardCount = Annotated[int, Field(ge=0, le=limits.CARDS)]
TicketCount = Annotated[int, Field(ge=0, le=limits.TICKETS_DEALT)]
Substitute = Annotated[int, Field(ge=2, le=10)]
Length = Annotated[str, Field(pattern="^([1-9]|1[0-9]|20)$")]
PointsTable = Annotated[list[Points], Field(min_length=1, max_length=50)]
StandardTieBreak = Literal["most_tickets", "fewest_stations", "longest_path_bonus", "longest_path"]
SeatNumber = Annotated[str, Field(pattern=f"^[1-{limits.PLAYERS}]$")]


class Cards(Model):
    colors: Annotated[dict[Name, CardCount], Field(min_length=1, max_length=limits.CARD_COLORS)]
    """How many train cards there are of each colour."""
    locomotives: CardCount
    """How many locomotive cards there are."""
    hand: Annotated[int, Field(ge=0, le=100)]
    """How many cards each player starts with."""
    draw: Annotated[int, Field(ge=1, le=10)]
    """How many cards a player takes in one turn."""


class FaceUp(Model):
    size: Annotated[int, Field(ge=0, le=20)]
    """How many cards lie face up."""
    locomotive_takes_turn: bool
    """Whether a face-up locomotive can only be the first pick, and then ends the turn."""
    redeal_at: Annotated[int, Field(ge=1, le=20)] | None = None
    """The row is dealt again when it holds this many locomotives. Without it, never."""
    most_redeals: Annotated[int, Field(ge=0, le=100)]
    """How many times in a row the row is dealt again before it is left as it is."""


class Locomotives(Model):
    wild_on_routes: bool
    """Whether locomotives stand for any colour on routes that are not ferries."""
    wild_on_ferries: bool
    """Whether they do on ferries, past the ones that the ferry requires."""
    wild_on_stations: bool
    """Whether they do when a station is built."""
    ferry_substitute: Substitute | None = None
    """Any this many cards stand for one locomotive that a ferry requires."""


class Special(Model):
    label: Words | None = None
    """The printed name, where that differs from the key."""
    reveal: Annotated[int, Field(ge=0, le=10)] = 0
    """Cards turned over after paying; each of the colour paid costs one more card."""
    revealed_locomotives_count: bool = True
    """Whether a turned locomotive also costs one more card when a colour was paid."""
    locomotives_wild: bool | None = None
    """Whether locomotives are wild here, whatever holds on other routes."""
    substitute: Substitute | None = None
    """Any this many cards stand for one card of the cost."""


class Doubles(Model):
    open_from: Annotated[int, Field(ge=1, le=limits.PLAYERS + 1)]
    """With fewer players than this, claiming one track closes the others between its cities."""
    open_on_bonus_lines: bool = False
    """Whether the tracks of bonus lines stay open at every player count."""

    def close(self, players: int, on_bonus_line: bool = False) -> bool:
        """Whether claiming one track closes the others between its cities."""
        return players < self.open_from and not (on_bonus_line and self.open_on_bonus_lines)


class Deal(Model):
    deal: Annotated[dict[Name, TicketCount], Field(max_length=10)]
    """How many tickets come from each deck. A deck that the map does not use is skipped."""
    keep: TicketCount
    """The fewest that a player must keep."""
    rejects: Literal["under", "out", "discard", "shuffle"]
    """Rejects go under their pile, out, to discards used when it is empty, or shuffled back in."""


class Tickets(Model):
    setup: Deal
    """The tickets dealt before the first turn."""
    draw: Deal
    """The tickets drawn as a turn."""

    @property
    def decks(self) -> list[str]:
        return list(self.setup.deal | self.draw.deal)


class ProblemTickets(Model):
    points: PointsTable
    """The score for holding one problem ticket, two, and so on; the last holds for more."""
    last_is_each: bool = False
    """Whether the last score is for each ticket, and not for the whole set."""
    count_as_completed: bool = False
    """Whether they count as completed tickets for tie-breaks and awards."""


class Stations(Model):
    count: Annotated[int, Field(ge=0, le=limits.STATIONS)]
    """How many stations each player has."""
    costs: Annotated[
        list[Annotated[int, Field(ge=1, le=limits.ROUTE_LENGTH)]], Field(max_length=limits.STATIONS)
    ]
    """Cards of one colour for a player's first station, the second, and so on."""
    unbuilt_points: Points
    """What each station that was not built scores."""


class StandardAwards(Model):
    longest_path: Prize | None = None
    """Points for the longest continuous path, to all who tie."""
    most_tickets: Prize | None = None
    """Points for the most completed tickets, to all who tie."""
    grand_tours: PointsTable | None = None
    """The total for one ticket joined by two separate paths, for two, and so on."""
    marked_cities: Points | None = None
    """Points for each marked city that a player's routes touch."""
    districts: bool = False
    """Whether a district scores when one network of a player's joins all its cities."""


class Ending(Model):
    trains: Annotated[int, Field(ge=0, le=limits.TRAINS)]
    """When a player ends a turn with this many trains or fewer, everyone has one more turn."""
    idle_rounds: Annotated[int, Field(ge=1, le=100)]
    """The game ends after this many full rounds in which nothing is gained or built."""
    stocks: Annotated[dict[Name, Number], Field(max_length=limits.COUNTERS)] = Field(
        default_factory=dict
    )
    """The last round also waits until at most this many of a counter are left to be had."""


class RouteRules(Settings):
    named_rules = ("scoring", "counters", "on_claim", "seats")

    trains: Annotated[int, Field(ge=1, le=limits.TRAINS)]
    """How many trains each player has."""
    cards: Cards
    """The train cards."""
    face_up: FaceUp
    """The row of face-up cards."""
    locomotives: Locomotives
    """Where locomotives are wild, and what can stand for one."""
    route_points: dict[Length, Points]
    """What a route of each length scores."""
    doubles: Doubles
    """When both tracks of a double route can be used."""
    specials: Annotated[dict[Name, Special], Field(max_length=100)] = Field(default_factory=dict)
    """Special costs, by the name that routes use."""
    tickets: Tickets
    """How tickets are dealt and drawn."""
    problem_tickets: ProblemTickets | None = None
    """How problem tickets score."""
    stations: Stations | None = None
    """Stations, each of which lends its owner one opponent's route for tickets."""
    awards: StandardAwards = Field(default_factory=StandardAwards)
    """Bonuses at the end of the game."""
    scoring: Annotated[dict[Name, Award], Field(max_length=limits.AWARDS)] = Field(
        default_factory=dict
    )
    """Awards of the designer's own, by name."""
    counters: Annotated[dict[Name, Counter], Field(max_length=limits.COUNTERS)] = Field(
        default_factory=dict
    )
    """Coins, shares and other things that players hold a number of, by name."""
    on_claim: Annotated[dict[Name, OnClaim], Field(max_length=limits.CLAIM_RULES)] = Field(
        default_factory=dict
    )
    """What claiming some routes costs or gives, by name. Entries add up."""
    seats: dict[SeatNumber, HeadStart] = Field(default_factory=dict)
    """A head start for a seat, counted from 1."""
    tie_breaks: Annotated[list[StandardTieBreak | Name], Field(max_length=limits.AWARDS)] = Field(
        default_factory=list
    )
    """What decides between equal scores, in order; an own award's name compares its count."""
    ending: Ending
    """When the game ends."""

    @property
    def card_count(self) -> int:
        return sum(self.cards.colors.values()) + self.cards.locomotives

    @property
    def station_count(self) -> int:
        return self.stations.count if self.stations else 0
