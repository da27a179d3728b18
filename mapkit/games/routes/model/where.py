"""The `where` of a rule: which routes, cities or tickets it is about."""

from typing import Annotated

from pydantic import Field

from mapkit.documents.model import Model, Name, Prize

Bounds = Annotated[list[Prize], Field(min_length=2, max_length=2)]


class Where(Model):
    """All the keys given must hold."""

    tag: Name | None = None
    """It has this tag."""
    not_tag: Name | None = None
    """It lacks this tag."""
    city_tag: Name | None = None
    """A route or a ticket names a city that has this tag."""
    marked: bool | None = None
    """Whether a city is marked."""
    amount: Bounds | None = None
    """A route's amount is within [least, most]."""
    special: Name | None = None
    """A route has this special cost."""
    color: Name | None = None
    """A route has this colour."""
    ferry: bool | None = None
    """Whether a route takes locomotives."""
    length: Bounds | None = None
    """A route's spaces are within [least, most]."""
    points: Bounds | None = None
    """A ticket's value is within [least, most]."""
    deck: Name | None = None
    """A ticket is in this deck."""
