"""Which of the map's tickets each player holds."""

from collections import defaultdict
from collections.abc import Sequence

from mapkit.documents.findings.finding import JsonPath
from mapkit.documents.wording import counted, listed, shown
from mapkit.games.routes.model.decks import tickets_in_play
from mapkit.games.routes.model.map import Ticket
from mapkit.games.routes.model.position import Position
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.position.faults import AMBIGUOUS, NOT_ON_MAP, TAKEN, TOO_MANY, Faults


def held_tickets(position: Position, faults: Faults, rules: RouteRules) -> list[list[int]]:
    """A ticket of a deck that these rules do not deal counts too, where they deal none like it."""
    in_play = tickets_in_play(faults.map, [rules])
    box = _Box(faults, set(in_play))
    claims = [
        (seat, held, ("players", seat, "tickets", place))
        for seat, player in enumerate(position.players)
        for place, held in enumerate(player.tickets)
    ]
    # Those who say most about a ticket go first, so that the others can have what is left.
    taken = {
        path: box.take(seat, held, path)
        for seat, held, path in sorted(claims, key=lambda claim: -len(claim[1]))
    }
    hands: list[list[int]] = [[] for _ in position.players]
    for seat, _, path in claims:
        hands[seat] += taken[path]
        if not taken[path]:
            faults.in_doubt.add(seat)
    problems = [number for number, ticket in enumerate(faults.map.tickets) if not ticket.goals]
    problems = box.preferred(problems)
    dealt = 0
    for seat, player in enumerate(position.players):
        hands[seat] += problems[dealt : dealt + player.problems]
        if dealt <= len(problems) < dealt + player.problems:
            message = (
                f"this makes {counted(dealt + player.problems, 'problem ticket')} at the table, "
                f"but the map has {len(problems) or 'none'}"
            )
            faults.add(TOO_MANY, ("players", seat, "problems"), message)
        dealt += player.problems
    return hands


class _Box:
    """The map's tickets, each of which can be in one hand only."""

    def __init__(self, faults: Faults, in_play: set[int]) -> None:
        self._in_play = in_play
        self._faults, self._tickets = faults, faults.map.tickets
        self._places = faults.map.places()
        self._holders: dict[int, int] = {}
        self._naming: dict[object, list[int]] = defaultdict(list)
        for number, ticket in enumerate(self._tickets):
            for place in {ticket.start, *ticket.via, ticket.end} - {None}:
                self._naming[place].append(number)

    def preferred(self, numbers: list[int]) -> list[int]:
        return [number for number in numbers if number in self._in_play] or numbers

    def take(self, seat: int, held: Sequence[str | int], path: JsonPath) -> list[int]:
        known = [
            self._faults.is_known(str(item), self._places, "city or country", (*path, index))
            for index, item in enumerate(held)
            if isinstance(item, str) or index == 0
        ]
        meant = self.preferred(self._meant(held, path)) if all(known) else []
        free = [number for number in meant if number not in self._holders]
        if meant and not free:
            holder = self._faults.names[self._holders[meant[0]]]
            message = f"{holder} holds the ticket {self._tickets[meant[0]].name} already"
            self._faults.add(TAKEN, path, message)
        elif len({_facts(self._tickets[number]) for number in free}) > 1:
            message = f"this could be {self._choices(free)}; write one of those"
            self._faults.add(AMBIGUOUS, path, message)
        elif free:
            self._holders[free[0]] = seat
            return free[:1]
        return []

    def _meant(self, held: Sequence[str | int], path: JsonPath) -> list[int]:
        """The tickets that fit. One that is named in full comes before one that has more ends."""
        places = {item for item in held if isinstance(item, str)}
        points = {item for item in held if isinstance(item, int)}
        nearby = self._naming.get(held[0], [])
        fitting = {
            number: _facts(self._tickets[number])[0]
            for number in nearby
            if places <= _facts(self._tickets[number])[0]
            and points <= {worth for _, worth in self._tickets[number].goals}
        }
        if not fitting:
            hint = f"; with {held[0]} there is {self._choices(nearby)}" if nearby else ""
            self._faults.add(NOT_ON_MAP, path, f"the map has no ticket {shown(list(held))}{hint}")
        return [number for number, named in fitting.items() if named == places] or list(fitting)

    def _choices(self, numbers: list[int]) -> str:
        def written(ticket: Ticket) -> str:
            points = [worth for _, worth in ticket.goals] if ticket.end else []
            return shown([*ticket.places, *points])

        return listed(dict.fromkeys(written(self._tickets[n]) for n in numbers), "or", most=6)


def _facts(ticket: Ticket) -> tuple[frozenset[str], tuple[int, ...]]:
    """Its places and its points. Two tickets with the same are copies."""
    return frozenset(ticket.places), tuple(points for _, points in sorted(ticket.goals))
