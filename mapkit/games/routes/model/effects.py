"""Counters, and what claiming a route does beyond laying trains."""

from typing import Annotated, Literal

from pydantic import Field

from mapkit.documents import limits
from mapkit.documents.model import Model, Name, Words
from mapkit.games.routes.model.where import Where

Number = Annotated[int, Field(ge=0, le=limits.RULE_NUMBER)]
SignedNumber = Annotated[int, Field(ge=-limits.RULE_NUMBER, le=limits.RULE_NUMBER)]
Measure = Literal["length", "amount"]


class Counter(Model):
    """A whole number for each player: coins, loans, shares or passengers."""

    label: Words | None = None
    """The printed name, where that differs from the key."""
    start: Number = 0
    """How many each player starts with. They come out of the stock."""
    secret: bool = False
    """Whether players hide how many they hold."""
    stock: Number | None = None
    """How many exist. Nobody gains any once they have run out."""
    in_bag: bool | None = None
    """Whether the stock fills the bag for cities' tokens. By default, if nothing else gives it."""
    instead: Name | None = None
    """A counter of which a player who cannot pay this one takes one, and pays nothing."""


class Per(Model):
    per: Measure
    """The route's number to multiply."""
    each: Annotated[int, Field(ge=0, le=limits.RULE_FACTOR)]
    """What it is multiplied by."""


class SignedPer(Model):
    per: Measure
    """The route's number to multiply."""
    each: Annotated[int, Field(ge=-limits.RULE_FACTOR, le=limits.RULE_FACTOR)]
    """What it is multiplied by."""


Quantity = Number | Measure | Per
Counters = Annotated[dict[Name, Quantity], Field(max_length=limits.COUNTERS)]


class OnClaim(Model):
    """A quantity is a number, "length", "amount", or such as {"per": "amount", "each": 2}."""

    label: Words | None = None
    """The printed name, where that differs from the key."""
    where: Where | None = None
    """The routes that this applies to. Without it, all."""
    extra_cards: Quantity = 0
    """More cards of the colour paid."""
    extra_trains: Quantity = 0
    """More trains that leave the claimer's supply."""
    points: SignedNumber | Measure | SignedPer = 0
    """More points, shown under this entry's name."""
    draw: Quantity = 0
    """Cards that the claimer draws blind."""
    gain: Counters = Field(default_factory=dict)
    """Counters that the claimer gains."""
    pay: Counters = Field(default_factory=dict)
    """Counters that the claimer must pay, before gaining any."""
    pay_to: Literal["bank", "twin"] = "bank"
    """With twin, the owner of the route's other track is paid, if it has one."""
    shared: bool = False
    """The track serves everyone's tickets, takes no trains, and scores no route points."""
    during: Name | None = Field(default=None, alias="while")
    """This applies only while that counter's stock lasts."""


class HeadStart(Model):
    cards: Annotated[int, Field(ge=0, le=100)] = 0
    """More cards in the starting hand."""
    points: SignedNumber = 0
    """Points to start with."""
