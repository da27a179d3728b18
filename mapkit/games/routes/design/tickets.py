"""Proposes a ticket deck, or more tickets for one."""

from collections import Counter

import numpy as np

from mapkit.documents import limits
from mapkit.documents.errors import MapkitError
from mapkit.games.routes.design.proposal import Change, Json, Proposal
from mapkit.games.routes.design.ticket_candidates import Journey, Journeys
from mapkit.games.routes.model.decks import boxed_decks
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.map import REGULAR_DECK, Ticket

# The published decks have about this many tickets for each city.
_TICKETS_A_CITY = 1.1
# The shares of a published deck that lie below a third, and below two thirds, of its highest value.
_LOW, _LOW_AND_MIDDLE = 0.25, 0.84


def propose_tickets(
    loaded: LoadedRoutes,
    seed: int = 0,
    *,
    add: int | None = None,
    replace: bool = False,
    longest: int | None = None,
) -> Proposal:
    """Fill the deck to its usual size, or `add` so many; `replace` drops the old journeys first.

    The `longest` tickets take half of a player's trains, unless another length is given.
    """
    journeys = Journeys(loaded, seed, longest)
    if len(journeys.cities) < 2:
        raise MapkitError(f"{loaded.source.path}: tickets need routes; add some first")
    entries, kept, changes = [], [], []
    boxed = boxed_decks(loaded.rules.values())
    for entry, ticket in zip(
        loaded.source.data.get("tickets", []), loaded.map.tickets, strict=True
    ):
        if ticket.deck in boxed:
            entries.append(entry)
        elif replace and ticket.end and not ticket.fixed:
            changes.append(Change(f"remove {ticket.name}", "the deck is replaced"))
        else:
            entries.append(entry)
            kept.append(ticket)
    for journey in filter(None, map(journeys.of, kept)):
        journeys.add(journey)

    decks = _missing(loaded, kept, journeys, add)
    if len(entries) + len(decks) > limits.TICKETS:
        raise MapkitError(f"{loaded.source.path}: a map holds at most {limits.TICKETS:,} tickets")
    added = _choose(journeys, decks)
    if add is None:
        added += _cover_the_rest(journeys, _main_deck(loaded))
    for journey, deck, why in sorted(added, key=lambda new: new[0].length):
        entries.append(_entry(journey, deck))
        changes.append(Change(f"add {journey}, {journey.points} points", why))
    summary = [_describe(journeys, len(kept) + len(added))]
    if len(added) < len(decks):
        summary.append(f"The map has only {len(added)} more journeys, not {len(decks)}.")
    return Proposal({**loaded.source.data, "tickets": entries}, changes, summary)


def _entry(journey: Journey, deck: str) -> Json:
    entry: Json = {"from": journey.start, "to": journey.end, "points": journey.points}
    return entry if deck == REGULAR_DECK else entry | {"deck": deck}


def _main_deck(loaded: LoadedRoutes) -> str:
    tickets = loaded.rules[max(loaded.rules)].tickets
    dealt = Counter(tickets.setup.deal) + Counter(tickets.draw.deal)
    return max(dealt, key=dealt.__getitem__, default=REGULAR_DECK)


def _missing(
    loaded: LoadedRoutes, kept: list[Ticket], journeys: Journeys, add: int | None
) -> list[str]:
    """The deck of each ticket to add. Side decks come first, as they take the longest tickets."""
    players = max(loaded.rules)
    rules, main = loaded.rules[players].tickets, _main_deck(loaded)
    held = Counter(ticket.deck for ticket in kept if ticket.problem is None)
    # Enough for the deal, and for everyone to draw once more.
    needed = {
        deck: players * (rules.setup.deal.get(deck, 0) + rules.draw.deal.get(deck, 0))
        for deck in rules.decks
    }
    side = [
        deck
        for deck in rules.decks
        if deck != main and needed[deck] and (held[deck] or not held)
        for _ in range(needed[deck] + 1 - held[deck])
    ]
    if add is not None:
        side = side if add > len(side) else []
        return side + [main] * (add - len(side))
    usual = round(_TICKETS_A_CITY * len(journeys.cities)) - held.total() - len(side)
    return side + [main] * max(usual, needed.get(main, 0) - held[main])


def _choose(journeys: Journeys, decks: list[str]) -> list[tuple[Journey, str, str]]:
    added = []
    for deck, length in zip(decks, _lengths_lacking(journeys, len(decks)), strict=True):
        journey = journeys.best(length)
        if journey is None:
            break
        added.append((journey, deck, _reason(journey, journeys)))
        journeys.add(journey)
    return added


def _cover_the_rest(journeys: Journeys, deck: str) -> list[tuple[Journey, str, str]]:
    added = []
    middling = (journeys.shortest + journeys.longest) // 2
    for city in journeys.uncovered():
        found = list(journeys.candidates([city], middling, journeys.reach))
        if found and not journeys.uses[city]:
            journey = min(found, key=lambda candidate: journeys.misfit(candidate, middling))
            added.append((journey, deck, _reason(journey, journeys)))
            journeys.add(journey)
    return added


def _lengths_lacking(journeys: Journeys, count: int) -> list[int]:
    """The lengths of a well mixed deck, longest first, less those that the deck has already."""
    size = count + len(journeys.chosen)
    longest = journeys.farthest()
    shortest = min(journeys.shortest, longest)
    # Rounded, each of these keeps to its own third.
    bounds = [shortest - 0.49, longest // 3 + 0.5, 2 * longest // 3 + 0.5, longest + 0.49]
    places = [1 - n / max(size - 1, 1) for n in range(size)]
    mixed = np.interp(places, [0, _LOW, _LOW_AND_MIDDLE, 1], np.maximum.accumulate(bounds))
    lengths = [round(float(length)) for length in mixed]
    for journey in journeys.chosen:
        lengths.remove(min(lengths, key=lambda length: abs(length - journey.length)))
    return lengths


def _reason(journey: Journey, journeys: Journeys) -> str:
    new = [city for city in (journey.start, journey.end) if not journeys.uses[city]]
    if new:
        return f"{' and '.join(new)} had no ticket"
    share = journey.length / journeys.longest
    kind = "long" if share > 0.7 else "short" if share < 0.4 else "middling"
    return f"the mix needs a {kind} ticket, and these cities are on few"


def _describe(journeys: Journeys, count: int) -> str:
    lengths = [journey.length for journey in journeys.chosen] or [0]
    covered = len(journeys.cities) - len(journeys.uncovered())
    return (
        f"{count} tickets, with shortest paths of {min(lengths)} to {max(lengths)} spaces, "
        f"name {covered} of {len(journeys.cities)} cities."
    )
