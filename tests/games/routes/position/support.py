"""Writes the end of a played game down, as a player at the table would."""

import json
from pathlib import Path

from mapkit.documents.json.source import Source
from mapkit.play.chance import Chance


def play_and_write_down(loaded, players, seed):
    """The finished game, and its position. Each track of the map needs an `id`."""
    game, bot = loaded.game(players), loaded.family.bots()["random"]()
    state, ids, routes, late = game.start(Chance(seed)), game.tables.ids, loaded.map.routes, set()
    bot.start(seed)
    while not state.is_over:
        view = state.view(state.current_player)
        action = bot.choose(view)
        if (facts := view.describe(action))["kind"] == "claim":
            stocks = ids.counter_bits(effect.during for effect in ids.effects[facts["track"]])
            (late.add if stocks & ~view.board.lasting else late.discard)(facts["track"])
        state.apply(action)
    seen, entries = state.view(0).to_json(), []
    for seat, sheet in enumerate(state.score_sheet()):
        own = {
            track: [*routes[track].places, routes[track].id]
            for track, owner in enumerate(seen["owners"])
            if owner == seat
        }
        tickets = [loaded.map.tickets[each["ticket"]] for each in sheet["tickets"]]
        entries.append(
            {
                "name": str(seat),
                "routes": [route for track, route in own.items() if track not in late],
                "late": [route for track, route in own.items() if track in late],
                "tickets": [[*ticket.places, ticket.points] for ticket in tickets],
                "stations": [station["city"] for station in sheet["stations"]],
                "counters": sheet["counters"],
            }
        )
    ordered = {award.name: n for n, award in enumerate(ids.awards) if award.has_order}
    firsts = {name: list(map(str, state.board.order_of(n))) for name, n in ordered.items()}
    return state, {"players": entries, "firsts": firsts}


def totals_of(loaded, position):
    source = Source.parse(json.dumps(position), Path("end.json"))
    return [player["total"] for player in loaded.family.score_position(loaded, source)["players"]]
