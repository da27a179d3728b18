"""The settings of a track-laying game."""

from typing import Annotated, Literal

from pydantic import Field

from mapkit.documents.model import Model, Name, Settings, Words

# The terminal gives each kind a letter.
MOST_KINDS = 26

# One word, as it stands inside the name of an action.
TileName = Annotated[str, Field(pattern="^[a-z][a-z0-9_-]*$", max_length=40)]
TileCount = Annotated[int, Field(ge=0, le=200)]
Track = Literal["NS", "SN", "EW", "WE", "NE", "EN", "NW", "WN", "SE", "ES", "SW", "WS"]
Face = Annotated[int, Field(ge=1, le=20)] | Literal["H", "signal", "tool"]


class Tile(Model):
    label: Words | None = None
    """The printed name, where that differs from the key."""
    tracks: Annotated[list[Track], Field(min_length=1, max_length=6)]
    """Its two-way tracks, each named by the two edges that it joins. Tiles turn, but never flip."""
    pile: TileCount
    """How many there are in the pile."""
    start: TileCount = 0
    """How many starting tiles there are. Those that are not dealt leave the game."""
    trees: bool = False
    """Whether it shows trees. A tile with trees is never replaced."""


class Hand(Model):
    start: Annotated[dict[TileName, Annotated[int, Field(ge=0, le=20)]], Field(max_length=20)]
    """The starting tiles that each player gets."""
    size: Annotated[int, Field(ge=1, le=20)]
    """After a turn, a player draws until the hand holds this many tiles."""
    face_up: bool
    """Whether everyone sees every hand."""
    leftovers: Literal["after_pile", "at_once", "never"]
    """When the others may draw a driver's tiles: once the pile is empty, at once, or never."""


class Turn(Model):
    actions: Annotated[int, Field(ge=1, le=10)]
    """How many placements and exchanges make a turn."""
    may_pass: bool
    """Whether a player may pass while a placement or an exchange is still legal."""


class Exchange(Model):
    needs_trees: bool
    """Whether the new tile must be one with trees."""
    reuse_at_once: bool
    """Whether the old tile may be laid again in the same turn."""
    pairs: bool
    """Whether two neighbouring tiles may be exchanged together, as two actions judged as one."""


class Dice(Model):
    count: Annotated[int, Field(ge=1, le=6)]
    """How many are rolled first. After using one, a driver may roll again with one die fewer."""
    faces: Annotated[list[Face], Field(min_length=1, max_length=20)]
    """Each die's faces: spaces to move, H (on to a stop sign), signal (stay) or tool (go back)."""


class Trip(Model):
    halts_at_terminals: bool
    """Whether H also halts a tram at any terminal."""
    through_own_terminals: bool
    """Whether a tram may drive through its own line's terminals, as it may through the others."""


class Ending(Model):
    pass_rounds: Annotated[int, Field(ge=1, le=10)]
    """This many full rounds of passes, with nobody driving or able to start, are a draw."""
    trip_rounds: Annotated[int, Field(ge=1, le=1000)]
    """The game is a draw when no tram has arrived this many rounds after the first set out."""


class TileRules(Settings):
    tiles: Annotated[dict[TileName, Tile], Field(min_length=1, max_length=MOST_KINDS)]
    """The kinds of tile, by name."""
    hand: Hand
    """The tiles that players hold."""
    route_deck: Name
    """The deck of route cards that is dealt."""
    turn: Turn
    """A turn of laying tiles."""
    exchange: Exchange
    """How a tile on the board is replaced by one that keeps its tracks and adds more."""
    dice: Dice
    """The dice that move the trams."""
    trip: Trip
    """How trams treat terminals."""
    ending: Ending
    """When a game ends without a winner."""

    def in_play(self, name: str, players: int) -> int:
        """How many tiles of a kind a game uses."""
        return self.tiles[name].pile + players * self.hand.start.get(name, 0)
