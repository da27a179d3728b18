"""What a position can say that could not have happened at a table."""

from collections.abc import Collection

from mapkit.documents.findings.finding import Check, Fault, JsonPath
from mapkit.documents.names import suggestion
from mapkit.documents.wording import shown
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.position import Position

PLAYER_COUNT = Check("player-count", "error", "The map is not for this many players.")
UNKNOWN_NAME = Check("unknown-name", "error", "A city, counter, award or player is not known.")
NOT_ON_MAP = Check("not-on-map", "error", "The map has no such route or ticket.")
AMBIGUOUS = Check("ambiguous", "error", "The score depends on something that is not said.")
TAKEN = Check("already-taken", "error", "A name, track, ticket or city is taken or closed.")
TOO_MANY = Check("too-many", "error", "A player has more of something than the rules give.")
UNFINISHED = Check("unfinished-line", "error", "A player has not finished a line or a race.")
WRONG_COUNTER = Check("wrong-counter", "error", "A player's routes cannot leave them this many.")
NOT_LATE = Check("not-late", "error", "No stock had run out when a route was claimed.")

# Each suggestion costs a search, and nobody reads this many.
_MOST_SUGGESTIONS = 50


class Faults:
    def __init__(self, position: Position, map: RouteMap) -> None:
        self.map = map
        self.found: list[Fault] = []
        # The seats whose holdings are not known in full, and so cannot be judged further.
        self.in_doubt: set[int] = set()
        self.names = [player.name for player in position.players]
        for seat, name in enumerate(self.names):
            if name in self.names[:seat]:
                message = f"two players are named {shown(name)}; give each their own name"
                self.add(TAKEN, ("players", seat, "name"), message)

    def add(self, check: Check, path: JsonPath, message: str, doubted: int | None = None) -> None:
        self.found.append(check.at(path, message))
        if doubted is not None:
            self.in_doubt.add(doubted)

    def is_known(self, name: str, known: Collection[str], noun: str, path: JsonPath) -> bool:
        if name not in known:
            hint = suggestion(name, known) if len(self.found) < _MOST_SUGGESTIONS else ""
            self.add(UNKNOWN_NAME, path, f"no {noun} is named {shown(name)}{hint}")
        return name in known
