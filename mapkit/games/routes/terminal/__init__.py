"""Route games at a terminal."""

from mapkit.games.routes.engine.action_names import cards_in_words
from mapkit.games.routes.engine.game import RouteGame
from mapkit.games.routes.engine.view import RouteView
from mapkit.games.routes.model.names import way_name
from mapkit.games.routes.terminal.own_rules import counter_label
from mapkit.games.routes.terminal.screen import Screen
from mapkit.games.routes.terminal.typed_moves import Reader


class RouteTerminal:
    def __init__(self, game: RouteGame) -> None:
        self.game = game

    def show(self, view: RouteView, names: list[str]) -> str:
        return Screen(self.game, view, names).text()

    def read(self, view: RouteView, typed: str) -> int:
        return Reader(self.game, view).action(typed)

    def announce(self, view: RouteView, action: int) -> str:
        facts = view.describe(action)
        paid = cards_in_words(facts.get("cards", {}))
        match facts["kind"]:
            case "draw":
                return "draws from the deck"
            case "take":
                return f"takes a face-up {facts['card']}"
            case "tickets":
                return "draws tickets"
            case "keep":
                return f"keeps {len(facts['tickets'])} of {view.seat.offer_size} tickets"
            case "claim":
                verb = "tries for" if view.tables.tracks.reveal[facts["track"]] else "claims"
                return f"{verb} {way_name(facts['from'], facts['to'])} with {paid}"
            case "station":
                return f"builds a station in {facts['city']} with {paid}"
            case "substitute":
                return f"adds 1 {facts['card']} as a substitute"
            case "pay":
                return f"pays {paid} more"
            case "choose":
                rules, city = self.game.rules, facts["city"]
                is_secret = rules.counters[facts["counter"]].secret
                what = (
                    "one in secret" if is_secret else f"1 {counter_label(rules, facts['counter'])}"
                )
                return f"takes {what} from {city or 'the offer'}"
            case "withdraw":
                return "takes the cards back"
        return "passes"
