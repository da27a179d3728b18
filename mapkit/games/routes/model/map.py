"""A route map: its cities, tracks, tickets and bonuses."""

from itertools import pairwise
from typing import Annotated, Literal

from pydantic import Field

from mapkit.documents import limits
from mapkit.documents.model import Codes, MapFile, Model, Name, Points, Prize, Words
from mapkit.games.routes.model.names import way_name
from mapkit.games.routes.model.printing import RoutePrint, TwoLines
from mapkit.paper.settings import Color, FilePath

GRAY = "gray"
REGULAR_DECK = "regular"

Millimetres = Annotated[float, Field(ge=-100_000, le=100_000)]
Coordinate = Annotated[float, Field(ge=-1e9, le=1e9)]
Bend = Annotated[float, Field(ge=-180, le=180)]
TicketText = Annotated[str, Field(max_length=limits.TICKET_TEXT)]


class Entry(Model):
    tags: Annotated[list[Name], Field(max_length=limits.TAGS)] = Field(default_factory=list)
    """Words of the designer's own, by which rules pick this entry."""
    fixed: bool = False
    """Tells every design tool to leave this entry alone."""
    ignore: Codes = Field(default_factory=list)
    """Codes of the warnings and notes to switch off for this entry."""


class City(Entry):
    name: Name
    """The name that routes and tickets use."""
    label: TwoLines | None = None
    """The printed name, where that differs. What follows a line break is set smaller, below."""
    capital: bool = False
    """Whether it is drawn as a capital. That changes nothing in play."""
    image: FilePath | None = None
    """A picture, relative to the map, for the city's tickets."""
    lat: Annotated[float, Field(ge=-90, le=90)] | None = None
    """Latitude, in degrees north."""
    lon: Annotated[float, Field(ge=-180, le=180)] | None = None
    """Longitude, in degrees east."""
    sketch: tuple[Coordinate, Coordinate] | None = None
    """Where the city is in a drawing: [x, y] in any unit, with y downward."""
    x: Millimetres | None = None
    """The place on the finished board, in mm from the left."""
    y: Millimetres | None = None
    """The place on the finished board, in mm from the top."""
    label_offset: tuple[Millimetres, Millimetres] | None = None
    """Where the middle of the printed name is: [right, down] in mm from the city."""
    marked: bool = False
    """Whether the city scores under the marked_cities award."""
    dead_end: bool = False
    """Whether paths may only start or end here, and never run through."""
    region: Name | None = None
    """The one region that the city lies in."""
    population: Annotated[int, Field(ge=0, le=10**10)] | None = None
    """How many live there. New tickets favour big cities."""
    tokens: Annotated[int, Field(ge=0, le=limits.CITY_TOKENS)] = 0
    """How many counters are drawn from a bag onto the city at set-up."""

    @property
    def printed_name(self) -> str:
        return " ".join(self.printed_lines)

    @property
    def printed_lines(self) -> list[str]:
        return [line.removesuffix("\r") for line in (self.label or self.name).split("\n")]


class Route(Entry):
    """One track. A double route is two entries."""

    start: Name = Field(alias="from")
    """The city at one end."""
    end: Name = Field(alias="to")
    """The city at the other end."""
    length: Annotated[int, Field(ge=1, le=limits.ROUTE_LENGTH)]
    """The number of train spaces."""
    color: Name = GRAY
    """A card colour of the ruleset, or gray for any one colour."""
    locomotives: Annotated[int, Field(ge=0, le=limits.ROUTE_LENGTH)] = 0
    """How many of the cards paid must be locomotives. With any, the route is a ferry."""
    special: Name | None = None
    """A special cost that the ruleset defines, such as a tunnel."""
    id: Name | None = None
    """A name that tells this track from others between the same cities."""
    title: Name | None = Field(default=None, alias="name")
    """A name that is printed along the route."""
    bend: Bend | None = None
    """How far the route turns, in degrees. Positive bulges to the left, going from "from"."""
    amount: Annotated[int, Field(ge=0, le=limits.ROUTE_AMOUNT)] = 0
    """A number printed on the route for rules to use, such as a toll."""
    offers: Annotated[list[Name], Field(max_length=limits.COUNTERS)] = Field(default_factory=list)
    """Counters, of which the claimer takes one."""

    @property
    def places(self) -> list[str]:
        return [self.start, self.end]

    @property
    def pair(self) -> frozenset[str]:
        return frozenset((self.start, self.end))

    @property
    def name(self) -> str:
        return way_name(self.start, self.end)


class Destination(Model):
    end: Name = Field(alias="to")
    """A city or a country."""
    points: Prize
    """What reaching it is worth."""


class Ticket(Entry):
    """A journey (from, to, points), a choice of journeys (from, destinations) or a problem."""

    start: Name | None = Field(default=None, alias="from")
    """The city or country where the journey starts."""
    end: Name | None = Field(default=None, alias="to")
    """The city or country where it ends."""
    points: Prize | None = None
    """Won if the journey is completed, and lost if not."""
    destinations: Annotated[list[Destination], Field(min_length=1, max_length=12)] | None = None
    """Several ends, in place of "to": the best one reached is won, or else the lowest is lost."""
    problem: Words | None = None
    """The news item that a problem ticket shows in place of a journey."""
    deck: Name = REGULAR_DECK
    """The deck that the ticket belongs to."""
    penalty: Prize | None = None
    """What failing the journey costs, where that is not its points."""
    via: Annotated[list[Name], Field(max_length=limits.TICKET_STOPS)] = Field(default_factory=list)
    """More cities or countries that the same network must reach."""
    image: FilePath | None = None
    """A picture for the card, relative to the map, in place of its cities' own."""
    text: TicketText | dict[str, TicketText] | None = None
    """A line or two for the card: one text, or one for each language code."""

    @property
    def places(self) -> list[str]:
        return [self.start, *self.via, *(end for end, _ in self.goals)] if self.start else []

    @property
    def goals(self) -> list[tuple[str, int]]:
        """Each end with its points; none on a problem ticket."""
        if self.destinations is not None:
            return [(destination.end, destination.points) for destination in self.destinations]
        return [] if self.end is None or self.points is None else [(self.end, self.points)]

    @property
    def lowest_points(self) -> int:
        return min((points for _, points in self.goals), default=0)

    @property
    def loss(self) -> int:
        """What is lost if no end is reached."""
        return self.lowest_points if self.penalty is None or not self.goals else self.penalty

    @property
    def name(self) -> str:
        ends = [end for end, _ in self.goals]
        return way_name(str(self.start), *self.via, ends) if ends else "problem"


class BonusLine(Model):
    name: Name
    """The line's printed name."""
    via: Annotated[list[Name], Field(min_length=2, max_length=limits.TRAINS + 1)]
    """Its cities in order. Repeat the first at the end for a ring."""
    awards: Annotated[list[Points], Field(min_length=1, max_length=limits.PLAYERS)]
    """Points for the first player to own a track on every stretch, for the second, and so on."""
    color: Color | None = None
    """The colour of its dashed line on the board, as #rrggbb. The first line is lime green."""
    ignore: Codes = Field(default_factory=list)
    """Codes of the warnings and notes to switch off for this line."""

    @property
    def stretches(self) -> dict[frozenset[str], str]:
        """Each pair of cities along the line, once, with its name."""
        names: dict[frozenset[str], str] = {}
        for ends in pairwise(self.via):
            names.setdefault(frozenset(ends), way_name(*ends))
        return names


class Country(Model):
    name: Name
    """The name that tickets use."""
    ends: Annotated[list[Name], Field(min_length=1, max_length=limits.CITIES)]
    """The cities that are its border ends. Reaching any of them reaches the country."""


class District(Model):
    name: Name
    """The district's printed name."""
    cities: Annotated[list[Name], Field(min_length=1, max_length=limits.CITIES)]
    """The cities that one network must join."""
    points: Prize
    """What joining them scores, under the districts award."""


class SavedCurve(Model):
    """How the tracks between two cities lie. One that no longer fits is worked out afresh."""

    start: Name = Field(alias="from")
    """The city at one end."""
    end: Name = Field(alias="to")
    """The city at the other end."""
    bend: Bend
    """How far the curve turns, in degrees. A route's own bend overrides it."""
    steps: Annotated[list[Millimetres], Field(min_length=2, max_length=limits.ROUTE_LENGTH + 1)]
    """Millimetres along the curve: to the middle of each space in turn, then to the far city."""
    clashes: bool = False
    """Whether it was saved with a clash. It then prints as it is, and only `layout` tries again."""


class SavedLayout(Model):
    portrait: bool = False
    """Whether the board stands upright, where print.board_size does not say."""
    curves: Annotated[list[SavedCurve], Field(max_length=limits.TRACKS)] = Field(
        default_factory=list
    )
    """One curve for each pair of cities with a route."""


class SettledColumns(Model):
    roles: Annotated[list[str], Field(min_length=1)]
    """What each column holds, as --columns gave it."""
    header: list[str] = Field(default_factory=list)
    """The headings that the columns had, by which they are found again."""


class ImportOptions(Model):
    columns: dict[str, SettledColumns] = Field(default_factory=dict)
    """For each table, by its name, what its columns hold."""
    colors: dict[str, str] = Field(default_factory=dict)
    """The colour that each word stands for."""
    encoding: str | None = None
    """The encoding of the text files."""
    y_axis: Literal["up", "down"] | None = None
    """Which way y grows in the cities' positions."""


class RouteMap(MapFile):
    """A map for a route-claiming game."""

    game: Literal["routes"] = "routes"
    """The family of games."""
    print: RoutePrint = Field(default_factory=RoutePrint)
    """How the board, the cards and the rulebook are printed."""
    cities: Annotated[list[City], Field(max_length=limits.CITIES)]
    """The places on the board."""
    routes: Annotated[list[Route], Field(max_length=limits.TRACKS)]
    """The tracks between cities."""
    countries: Annotated[list[Country], Field(max_length=100)] = Field(default_factory=list)
    """Places with several border ends. No path runs through a country."""
    districts: Annotated[list[District], Field(max_length=100)] = Field(default_factory=list)
    """Groups of cities that score when one network joins them."""
    bonus_lines: Annotated[list[BonusLine], Field(max_length=100)] = Field(default_factory=list)
    """Named lines that reward the first players to build them."""
    tickets: Annotated[list[Ticket], Field(max_length=limits.TICKETS)] = Field(default_factory=list)
    """The tickets of every deck, problem tickets too."""
    import_options: ImportOptions | None = None
    """The options that `mapkit import` was given, for the next --update. It is safe to delete."""
    layout: SavedLayout | None = None
    """Where the train spaces lie, as `mapkit layout` saved it. It is safe to delete."""

    def dead_ends(self) -> set[str]:
        """The cities that no path runs through."""
        borders = {end for country in self.countries for end in country.ends}
        return borders | {city.name for city in self.cities if city.dead_end}

    def pictures_for(self, ticket: Ticket) -> list[str]:
        """Its own, or else those of the cities at its ends; of a choice, only where it starts."""
        if ticket.image:
            return [ticket.image]
        images = {city.name: city.image for city in self.cities}
        ends = [ticket.start, *(end for end, _ in ticket.goals if len(ticket.goals) == 1)]
        return list(dict.fromkeys(image for end in ends if end and (image := images.get(end))))

    def places(self) -> dict[str, list[str]]:
        """Every name that a ticket can use, with the cities that count as reaching it."""
        cities = {city.name: [city.name] for city in self.cities}
        return cities | {country.name: country.ends for country in self.countries}
