"""A designer's own award: something to count, and what the count pays."""

from importlib import import_module
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from mapkit.documents import limits
from mapkit.documents.model import Model, Name, Words
from mapkit.games.routes.model.where import Where

Payout = Annotated[int, Field(ge=-limits.RULE_NUMBER, le=limits.RULE_NUMBER)]
ByPlace = Annotated[list[Payout], Field(min_length=1, max_length=limits.PLAYERS)]


def _kinds() -> list[str]:
    # Looked up by name, so that a new kind of count is listed nowhere but in its own module.
    return list(import_module("mapkit.games.routes.rules.count").counts())


def _known(kind: str) -> str:
    if kind not in _kinds():
        raise ValueError(f'no count is named "{kind}"')
    return kind


def _list_kinds(schema: dict[str, Any]) -> None:
    schema["enum"] = _kinds()


class Award(Model):
    """A count, and at most one of the payouts each, table, by_rank and first."""

    label: Words | None = None
    """The printed name, where that differs from the key."""
    count: Annotated[str, AfterValidator(_known), Field(json_schema_extra=_list_kinds)]
    """What is counted for each player."""
    where: Where | None = None
    """The routes, cities or tickets that count. Without it, all do."""
    within: Literal["all", "best_network", "each_network"] = "all"
    """Whether routes, spaces, cities or regions count together, or network by network."""
    between: Annotated[list[Name], Field(min_length=2, max_length=10)] | None = None
    """For a link: tags. One network must join a city of each."""
    via: Annotated[list[Name], Field(min_length=2, max_length=limits.TRAINS + 1)] | None = None
    """For a line: its cities in order."""
    of: Name | Annotated[list[Name], Field(min_length=1, max_length=limits.COUNTERS)] | None = None
    """The counter to count, or for kinds, a list of counters."""
    double_regions: Annotated[list[Name], Field(max_length=100)] | None = None
    """Regions that count twice when one network holds all their cities."""
    each: Payout | None = None
    """Points for each one counted."""
    table: Annotated[list[Payout], Field(min_length=1, max_length=100)] | None = None
    """The total for a count of 1, of 2 and so on; the last holds for more."""
    last_is_each: bool = False
    """Whether the table's last score is for each one counted, and not for them all."""
    by_rank: ByPlace | None = None
    """Points for the highest count, the next and so on."""
    ties: Literal["shared", "earliest"] = "shared"
    """Whether all who tie get the higher rank, or whoever got their first one first is ahead."""
    first: ByPlace | None = None
    """Points for the first player to reach at_least during play, the second and so on."""
    at_least: Annotated[int, Field(ge=1, le=limits.RULE_NUMBER)] = 1
    """The lowest count that takes a place, or is paid."""
    none: Payout = 0
    """What a count of 0 scores."""
    rank_zero: bool = False
    """Whether a count of 0 is ranked like any other."""
    unless: Name | None = None
    """A counter whose holders take no place, and score 0."""

    @property
    def payouts(self) -> list[str]:
        """The payouts that are given. A sound award has one at most."""
        keys = ("each", "table", "by_rank", "first")
        return [key for key in keys if getattr(self, key) is not None]

    @property
    def counters(self) -> list[str]:
        return [self.of] if isinstance(self.of, str) else self.of or []
