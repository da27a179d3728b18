"""What a position can say that could not have happened at a table."""

from collections.abc import Collection

from mapkit.documents.findings.finding import Check, Fault, JsonPath
from mapkit.documents.names import suggestion
from mapkit.documents.wording import shown
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.position import Position

PLAYER_COUNT = Check("player-count", "error", "The map is not for this many players.")
UNKNOWN_NAME = Check("unknown-name", "error", "A city, line or player is not known.")
NOT_ON_MAP = Check("not-on-map", "error", "The map has no such route or ticket.")
AMBIGUOUS = Check("ambiguous", "error", "The score depends on something that is not said.")
TAKEN = Check("already-taken", "error", "A name, track, ticket or city is taken or closed.")
TOO_MANY = Check("too-many", "error", "A player has more trains or stations than the rules give.")
UNFINISHED = Check("unfinished-line", "error", "A player has not built all of a bonus line.")

# Each suggestion costs a search, and nobody reads this many.
_MOST_SUGGESTIONS = 50


class Faults:
    def __init__(self, position: Position, map: RouteMap) -> None:
        self.map = map
        self.found: list[Fault] = []
        self.names = [player.name for player in position.players]
        for seat, name in enumerate(self.names):
            if name in self.names[:seat]:
                message = f"two players are named {shown(name)}; give each their own name"
                self.add(TAKEN, ("players", seat, "name"), message)

    def add(self, check: Check, path: JsonPath, message: str) -> None:
        self.found.append(check.at(path, message))

    def is_known(self, name: str, known: Collection[str], noun: str, path: JsonPath) -> bool:
        if name not in known:
            hint = suggestion(name, known) if len(self.found) < _MOST_SUGGESTIONS else ""
            self.add(UNKNOWN_NAME, path, f"no {noun} is named {shown(name)}{hint}")
        return name in known
