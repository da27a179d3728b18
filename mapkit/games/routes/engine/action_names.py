"""Actions in words. Records hold these names, so their wording is part of the record format."""

from typing import Any

from mapkit.games.routes.engine import codes
from mapkit.games.routes.engine.board import Board, Seat, first
from mapkit.games.routes.engine.codes import Action
from mapkit.games.routes.engine.ids import LOCOMOTIVE
from mapkit.games.routes.model.names import way_name


def cards_in_words(cards: dict[str, int]) -> str:
    return " + ".join(f"{count} {card}" for card, count in cards.items()) or "no cards"


def city_of_choice(board: Board) -> str | None:
    """The city whose tokens are being chosen among; None for a route's own offer."""
    city = board.payment.city
    return None if city == codes.NOTHING else str(board.tables.ids.map.cities[city].name)


def describe(board: Board, seat: Seat, packed: int) -> dict[str, Any]:
    action, ids = Action.unpack(packed), board.tables.ids
    facts: dict[str, Any] = {"kind": codes.KINDS[action.kind]}
    if action.kind == codes.FACE_UP:
        facts |= {"slot": action.target, "card": ids.card_names[board.row[action.target]]}
    elif action.kind == codes.KEEP:
        offer = first(seat.offer, seat.offer_size)
        facts["tickets"] = [t for place, t in enumerate(offer) if action.target >> place & 1]
    elif action.kind == codes.SUBSTITUTE:
        facts["card"] = ids.card_names[action.target]
    elif action.kind == codes.CHOOSE:
        facts |= {"counter": ids.counter_names[action.target], "city": city_of_choice(board)}
    elif action.kind == codes.STATION:
        facts["city"] = ids.map.cities[action.target].name
    elif action.kind == codes.CLAIM:
        route = ids.map.routes[action.target]
        owed = board.substitutes_owed(action.target, action.cards, action.locomotives)
        facts |= {"track": action.target, "from": route.start, "to": route.end, "substitutes": owed}
    if action.kind in (codes.CLAIM, codes.STATION, codes.PAY):
        paid = {ids.card_names[action.color]: action.cards, LOCOMOTIVE: action.locomotives}
        facts["cards"] = {card: count for card, count in paid.items() if count}
    return facts


def action_name(board: Board, seat: Seat, action: int) -> str:
    facts = describe(board, seat, action)
    match facts["kind"]:
        case "draw":
            return "draw from the deck"
        case "take":
            return f"take {facts['card']} from slot {facts['slot'] + 1}"
        case "tickets":
            return "draw tickets"
        case "keep":
            tickets = board.tables.ids.map.tickets
            kept = [f"ticket {t + 1} ({tickets[t].name})" for t in facts["tickets"]]
            return "keep " + (", ".join(kept) or "no ticket")
        case "claim":
            track = f"track {facts['track'] + 1} ({way_name(facts['from'], facts['to'])})"
            return f"claim {track} with {cards_in_words(facts['cards'])}"
        case "station":
            return f"build a station in {facts['city']} with {cards_in_words(facts['cards'])}"
        case "choose":
            return f"choose {facts['counter']}"
        case "substitute":
            return f"substitute {facts['card']}"
        case "pay":
            return f"pay {cards_in_words(facts['cards'])}"
    return str(facts["kind"])
