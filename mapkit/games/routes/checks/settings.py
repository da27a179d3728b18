"""Settings that contradict each other."""

from collections.abc import Iterator

from mapkit.documents import limits
from mapkit.documents.findings.finding import Check, Fault
from mapkit.documents.names import plain
from mapkit.documents.wording import counted, shown
from mapkit.games.routes.model.map import GRAY
from mapkit.games.routes.model.rules import Deal, RouteRules

RESERVED_COLOR = Check(
    "reserved-color", "error", "A card colour is named gray or locomotive.", True, ()
)
TOO_MANY_CARDS = Check(
    "too-many-cards", "error", "The train cards are past their limit.", reads=("rules/cards",)
)
TOO_FEW_CARDS = Check(
    "too-few-cards",
    "error",
    "The deck cannot fill the starting hands and the face-up row.",
    reads=("rules/cards", "rules/face_up/size", "rules/players"),
)
IMPOSSIBLE_DEAL = Check(
    "impossible-deal",
    "error",
    "A player must keep more tickets than are dealt, or one deal is past its limit.",
    reads=("rules/tickets",),
)
STATION_COSTS = Check(
    "station-costs",
    "error",
    "A station has no cost. A warning for a cost that the deck cannot pay.",
    reads=("rules/stations", "rules/cards", "rules/locomotives"),
    softens=True,
)
INSTANT_ENDING = Check(
    "instant-ending", "error", "Players start with so few trains that the end has come.", reads=()
)
EMPTY_SEAT = Check(
    "empty-seat",
    "error",
    "A head start is for a seat that nobody has. A map may have fewer seats than its ruleset.",
    reads=("rules/players",),
    can_be_overruled=True,
)
IDLE_SETTING = Check(
    "idle-setting", "warning", "A setting can never take effect beside another.", reads=()
)

_RESERVED = {GRAY: "routes that take any one colour", "locomotive": "the wild cards"}


def check(rules: RouteRules, players: int) -> Iterator[Fault]:
    yield from _check_cards(rules, players)
    yield from _check_deal(rules.tickets.setup, "setup")
    yield from _check_deal(rules.tickets.draw, "draw")
    yield from _check_stations(rules)
    yield from _check_idle_settings(rules)
    for seat in rules.seats:
        if int(seat) > rules.players.max:
            message = (
                f"there is no seat {seat}, as at most {rules.players.max} play; "
                'remove it, or raise "max" under "players"'
            )
            yield EMPTY_SEAT.in_rules(("seats", seat), message, also=[("players", "max")])
    if rules.trains <= rules.ending.trains:
        message = (
            f"a player has {counted(rules.trains, 'train')}, and the last round starts at "
            f'{rules.ending.trains} or fewer; raise "trains", or lower it under "ending"'
        )
        yield INSTANT_ENDING.in_rules(("trains",), message, also=[("ending", "trains")])


def _check_cards(rules: RouteRules, players: int) -> Iterator[Fault]:
    for color in rules.cards.colors:
        if use := _RESERVED.get(plain(color)):
            message = f"{shown(color)} cannot be a card colour, as it names {use}; rename it"
            yield RESERVED_COLOR.in_rules(("cards", "colors", color), message)
    sizes = [("cards", "colors"), ("cards", "locomotives")]
    if rules.card_count > limits.CARDS:
        message = f"there are {rules.card_count:,} cards, past the limit of {limits.CARDS:,}"
        yield TOO_MANY_CARDS.in_rules(sizes[0], f"{message}; use fewer", also=sizes[1:])
    extra = sum(start.cards for seat, start in rules.seats.items() if int(seat) <= players)
    needed = max(1, rules.cards.hand * players + extra + rules.face_up.size)
    if needed > rules.card_count:
        seats = f", the seats' {extra} more" if extra else ""
        message = (
            f"the hands of {rules.cards.hand}{seats} and the row of {rules.face_up.size} "
            f"take {needed} cards, but the deck has {rules.card_count}; add cards, or deal fewer"
        )
        also = [*[("seats",)] * bool(extra), *sizes, ("face_up", "size"), ("players", "max")]
        yield TOO_FEW_CARDS.in_rules(("cards", "hand"), message, also=also)


def _check_deal(deal: Deal, when: str) -> Iterator[Fault]:
    size, sizes = sum(deal.deal.values()), ("tickets", when, "deal")
    if size > limits.TICKETS_DEALT:
        message = f"{size} tickets in one deal are past the limit of {limits.TICKETS_DEALT}"
        yield IMPOSSIBLE_DEAL.in_rules(sizes, f"{message}; deal fewer")
    # Dealing none switches the deal off, whatever was to be kept of it.
    if deal.keep > size > 0:
        message = (
            f"a player must keep {deal.keep} of {counted(size, 'ticket')} dealt; "
            'lower "keep", or deal more'
        )
        yield IMPOSSIBLE_DEAL.in_rules(("tickets", when, "keep"), message, also=[sizes])


def _check_stations(rules: RouteRules) -> Iterator[Fault]:
    if rules.stations is None:
        return
    count, costs = rules.stations.count, rules.stations.costs
    if len(costs) < count:
        message = (
            f'a player has {counted(count, "station")}, but "costs" prices {len(costs)}; '
            'give a cost for each, or lower "count"'
        )
        yield STATION_COSTS.in_rules(("stations", "count"), message, also=[("stations", "costs")])
    wild = rules.cards.locomotives if rules.locomotives.wild_on_stations else 0
    most = max(rules.cards.colors.values()) + wild
    if (dearest := max(costs[:count], default=0)) > most:
        message = f"a station costs {dearest} cards, and the deck has {most} to pay with; lower it"
        yield STATION_COSTS.in_rules(("stations", "costs"), message, "warning")


def _check_idle_settings(rules: RouteRules) -> Iterator[Fault]:
    row = rules.face_up
    if row.redeal_at is not None and row.redeal_at > row.size > 0:
        message = (
            f"a row of {row.size} never holds {row.redeal_at} locomotives; "
            'lower "redeal_at", or set it to null'
        )
        yield IDLE_SETTING.in_rules(("face_up", "redeal_at"), message, also=[("face_up", "size")])
    for place, tie_break in enumerate(rules.tie_breaks):
        if tie_break in rules.tie_breaks[:place]:
            message = f'"{tie_break}" is listed twice, and decides nothing the second time'
            yield IDLE_SETTING.in_rules(("tie_breaks", place), f"{message}; remove one")
