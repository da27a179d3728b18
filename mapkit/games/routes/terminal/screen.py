"""What a person sees of a route game."""

import shutil
import textwrap
from collections.abc import Iterator
from typing import Any

from mapkit.documents.model import in_language
from mapkit.documents.wording import listed
from mapkit.games.routes.bots.router import tracks_to_go
from mapkit.games.routes.engine.action_names import cards_in_words
from mapkit.games.routes.engine.game import RouteGame
from mapkit.games.routes.engine.view import RouteView
from mapkit.games.routes.terminal.own_rules import OwnRules


class Screen:
    def __init__(self, game: RouteGame, view: RouteView, names: list[str]) -> None:
        self.map, self.view, self.names = game.map, view, names
        self.has_stations = game.rules.station_count > 0
        self.facts = view.to_json()
        self.own_rules = OwnRules(game, view, self.facts, names)

    def text(self) -> str:
        lines = [*self._table(), *self._own(), *self._decision()]
        width = shutil.get_terminal_size().columns
        return "\n".join(
            textwrap.fill(line, width, subsequent_indent=" " * 8, break_on_hyphens=False)
            for line in lines
        )

    def _table(self) -> Iterator[str]:
        facts, routes = self.facts, self.map.routes
        for player, (name, shown) in enumerate(zip(self.names, facts["players"], strict=True)):
            stations = f", stations {shown['stations']}" if self.has_stations else ""
            yield (
                f"{name}: route points {shown['route_points']}, trains {shown['trains']}, "
                f"cards {shown['cards']}, tickets {shown['tickets']}{stations}"
            )
            yield from self.own_rules.holdings(player)
            built = [
                routes[track].name + " (shared)" * (track in facts["shared"])
                for track, owner in enumerate(facts["owners"])
                if owner == player
            ]
            built += [
                f"station in {c}" for c, owner in facts["stations"].items() if owner == player
            ]
            built += [f"all of {n}" for n, order in facts["bonus_lines"].items() if player in order]
            if built:
                yield "    " + ", ".join(built)
        yield from self.own_rules.table()
        row = (f"[{slot}] {card or '-'}" for slot, card in enumerate(facts["face_up"], 1))
        yield f"Face up: {'  '.join(row)}"
        yield f"Deck {facts['deck']}, discards {facts['discards']}, tickets {facts['tickets_left']}"
        if facts["last_turns"] is not None:
            yield "This is the last round."

    def _own(self) -> Iterator[str]:
        yield f"Your hand: {cards_in_words(self.facts['hand'])}"
        if self.facts["tickets"]:
            yield "Your tickets:"
        for ticket in self.facts["tickets"]:
            yield f"    {self._ticket(ticket)}"

    def _decision(self) -> Iterator[str]:
        facts, payment = self.facts, self.facts["payment"]
        match facts["phase"]:
            case "keep tickets":
                yield f"Keep at least {facts['must_keep']} of these:"
                for number, ticket in enumerate(facts["offer"], 1):
                    yield f"    [{number}] {self._ticket(ticket)}"
                yield "Type: keep NUMBER..., or keep all"
            case "next card":
                yield "Take your next card. Type: draw, or take NUMBER"
            case "substitute":
                name = self.map.routes[payment["track"]].name
                yield f"{name} takes {payment['owed']} more of any cards."
                yield "Type: give COLOUR"
            case "extra cost":
                yield f"Turned over: {cards_in_words(payment['revealed'])}."
                name = self.map.routes[payment["track"]].name
                yield f"{name} costs {payment['owed']} more."
                yield "Type: pay [N locomotives], or withdraw"
            case "choose":
                yield from self.own_rules.choice()
            case _:
                yield from self._affordable()
                station = ", station CITY [COLOUR]" if self.has_stations else ""
                yield (
                    "Type: draw, take NUMBER, tickets, "
                    f"claim CITY CITY [COLOUR] [N locomotives]{station}"
                )

    def _affordable(self) -> Iterator[str]:
        legal = [self.view.describe(action) for action in self.view.legal_actions()]
        tracks = dict.fromkeys(facts["track"] for facts in legal if facts["kind"] == "claim")
        wanted = {
            self.map.routes[track].pair
            for ticket in self.facts["tickets"]
            for track in tracks_to_go(self.view, ticket["ticket"]) or ()
        }
        by_cost: dict[tuple[int, str], dict[str, None]] = {}
        for track in tracks:
            route = self.map.routes[track]
            ferry = f"locomotives {route.locomotives}" if route.locomotives else None
            name = "*" * (route.pair in wanted) + self._route(track, ferry, route.special, route.id)
            by_cost.setdefault((self.view.board.cards_due[track], route.color), {})[name] = None
        yield "You can afford (* helps a ticket):" if tracks else "You can afford no route."
        for (length, color), names in sorted(by_cost.items()):
            yield f"    {length} {color}: {', '.join(sorted(names))}"
        if legal[0]["kind"] == "pass":
            yield "Nothing else is allowed either: type pass."

    def _route(self, track: int, *marks: str | None) -> str:
        notes = ", ".join(filter(None, (*marks, *self.own_rules.notes(track))))
        return self.map.routes[track].name + f" ({notes})" * bool(notes)

    def _ticket(self, ticket: dict[str, Any]) -> str:
        if "problem" in ticket:
            return f"Problem: {in_language(ticket['problem'], 'en')}"
        ends = " or ".join(f"{goal['to']} ({goal['points']})" for goal in ticket["destinations"])
        via = f" via {listed(ticket['via'])}" if ticket["via"] else ""
        is_usual = ticket["penalty"] == min(goal["points"] for goal in ticket["destinations"])
        penalty = "" if is_usual else f", {-ticket['penalty']} if failed"
        return f"{ticket['from']} to {ends}{via}{penalty}: {self._progress(ticket)}"

    def _progress(self, ticket: dict[str, Any]) -> str:
        if ticket["completed"]:
            return f"done, for {ticket['score']}"
        way = tracks_to_go(self.view, ticket["ticket"])
        if way is None:
            return "cut off"
        trains = sum(self.view.board.trains_due[track] for track in way)
        return f"needs {trains} more trains, on {', '.join(map(self._route, way))}"
