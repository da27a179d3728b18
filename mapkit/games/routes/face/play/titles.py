"""What the play page calls places, counters, rules and awards."""

from mapkit.documents.model import Words, in_language
from mapkit.games.routes.engine.ids import Ids
from mapkit.games.routes.model.names import DASH, way_name
from mapkit.games.routes.rules.awards import SEATS, AwardInForce

LANGUAGE = "en"
_STANDARD = {
    "routes": "Routes claimed",
    "tickets_won": "Tickets completed",
    "tickets_lost": "Tickets failed",
    "stations": "Stations not built",
    "longest_path_bonus": "Longest path",
    "most_tickets_bonus": "Most tickets",
    SEATS: "Head start",
}


class Titles:
    def __init__(self, ids: Ids) -> None:
        self._map, self._rules = ids.map, ids.rules
        self._printed = {city.name: city.printed_name for city in ids.map.cities}

    def place(self, name: str) -> str:
        return self._printed.get(name, name)

    def track(self, track: int) -> str:
        return way_name(*map(self.place, self._map.routes[track].places), dash=DASH)

    def counter(self, name: str) -> str:
        return _title(name, self._rules.counters[name].label)

    def rule(self, name: str) -> str:
        """A key of a score sheet's `points`, or the name of an award or an entry of `on_claim`."""
        if own := self._rules.scoring.get(name) or self._rules.on_claim.get(name):
            return _title(name, own.label)
        return _STANDARD.get(name) or _title(name)

    def award(self, award: AwardInForce) -> str:
        return self.rule(award.source) if award.in_rules else award.name


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def _title(key: str, label: Words | None = None) -> str:
    if label:
        return in_language(label, LANGUAGE)
    return key[0].upper() + key[1:].replace("_", " ").replace("-", " ")
