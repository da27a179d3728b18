"""The counts of a playtest, read as rates beside the entries of the map that they belong to."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from statistics import StatisticsError, fmean, linear_regression

from mapkit.games.routes.analysis.game_counts import shortest_pairs
from mapkit.games.routes.engine.game import RouteGame
from mapkit.games.routes.model.decks import tickets_in_play
from mapkit.games.routes.model.map import Ticket
from mapkit.games.routes.model.names import way_name
from mapkit.games.routes.network import Network
from mapkit.games.routes.rules.track_costs import TrackCosts
from mapkit.play.game_runner import WIN
from mapkit.play.statistics import Estimate, Rate, grouped_rate, mean, rate
from mapkit.play.tally import Tally


@dataclass(frozen=True, eq=False)
class Stretch:
    """All the tracks between two cities. Its rates are shares of games."""

    start: str
    end: str
    length: int
    tracks: list[int]
    claimed: Rate
    # A player completed a ticket over it.
    needed: Rate
    # It was shut to a player who held a ticket with a shortest path over it.
    blocked: Rate

    @property
    def name(self) -> str:
        return way_name(self.start, self.end)

    @property
    def pointers(self) -> tuple[str, ...]:
        return tuple(f"/routes/{track}" for track in self.tracks)


@dataclass(frozen=True, eq=False)
class Journey:
    """A ticket that is not a problem. With several ends, it is measured to the cheapest."""

    index: int
    ticket: Ticket
    points: int
    spaces: int
    # With the extra cards, trains and tolls of its cheapest path.
    cost: int
    # The stretches of all its shortest paths, in no order.
    path: list[Stretch]
    times_kept: int
    times_completed: int
    kept: Rate
    completed: Rate
    holder_wins: Rate
    # How often it failed with each stretch of its path shut to its holder.
    blockers: Counter[Stretch]

    @property
    def name(self) -> str:
        return self.ticket.name

    @property
    def blocker(self) -> Stretch | None:
        """The stretch most often shut when the ticket failed, if it was in a good part of them."""
        failures = self.times_kept - self.times_completed
        worst = self.blockers.most_common(1)
        return worst[0][0] if worst and worst[0][1] >= max(failures / 3, 5) else None


@dataclass(frozen=True)
class Payoff:
    """How often something comes to a player, and how often those players win."""

    happens: Rate
    wins: Rate


@dataclass(frozen=True)
class Line:
    slope: float
    intercept: float

    def at(self, points: int) -> float:
        return self.intercept + self.slope * points


def trend(journeys: list[Journey]) -> Line:
    """The straight line that fits holders' win rates to points."""
    held = [journey for journey in journeys if journey.times_kept]
    wins = [journey.holder_wins.value for journey in held]
    try:
        slope, intercept = linear_regression([journey.points for journey in held], wins)
    except StatisticsError:  # Too few tickets, or all of one price.
        return Line(0.0, fmean(wins or [0.0]))
    return Line(slope, intercept)


def _distance(network: Network, ticket: Ticket, bound: int) -> int:
    """To its cheapest end. With many stops it is known only within bounds: 0 picks the lower."""
    ends = [end for end, points in ticket.goals if points == ticket.lowest_points]
    ways = (network.distance_via([ticket.start or "", *ticket.via, end]) for end in ends)
    return min((way[bound] for way in ways if way), default=0)


class Outcomes:
    def __init__(self, game: RouteGame, tally: Tally) -> None:
        self.map, self.rules, self.tables = game.map, game.rules, game.tables
        self.tally, self.counts = tally, tally.counts
        self.games, self.players = tally.games, tally.players
        self.tickets = tickets_in_play(game.map, [game.rules])
        self.network = Network(game.map)
        prices = TrackCosts(game.map, game.rules, self.players).prices
        self.priced = Network(game.map, prices) if game.rules.on_claim else self.network

    def in_games(self, name: str, index: int = 0) -> Rate:
        return rate(self.counts[name][index], self.games)

    def wins(self, name: str, index: int = 0) -> Rate:
        return rate(self.counts[f"{name}_wins"][index] / WIN, self.counts[name][index])

    def payoff(self, name: str, index: int = 0) -> Payoff:
        times = self.counts[name][index]
        return Payoff(rate(times, self.games * self.players), self.wins(name, index))

    @cached_property
    def stretches(self) -> list[Stretch]:
        routes = self.map.routes
        return [
            Stretch(
                start=routes[tracks[0]].start,
                end=routes[tracks[0]].end,
                length=min(routes[track].length for track in tracks),
                tracks=tracks,
                claimed=self.in_games("pair_claimed", pair),
                needed=self.in_games("pair_needed", pair),
                blocked=self.in_games("pair_blocked", pair),
            )
            for pair, tracks in enumerate(self.tables.ids.pair_tracks)
        ]

    def stretch_of(self, track: int) -> Stretch:
        return self.stretches[self.tables.ids.track_pairs[track]]

    @cached_property
    def journeys(self) -> list[Journey]:
        blames, journeys = iter(self.counts["ticket_blamed"]), []
        for index, pairs in enumerate(shortest_pairs(self.tables)):
            path = [self.stretches[pair] for pair in pairs]
            blockers = Counter(dict(zip(path, islice(blames, len(path)), strict=True)))
            if index in self.tickets and self.tickets[index].goals:
                journeys.append(self._journey(index, path, blockers))
        return journeys

    def _journey(self, index: int, path: list[Stretch], blockers: Counter[Stretch]) -> Journey:
        ticket = self.map.tickets[index]
        kept, completed = self.counts["ticket_kept"][index], self.counts["ticket_completed"][index]
        return Journey(
            index=index,
            ticket=ticket,
            points=ticket.lowest_points,
            spaces=_distance(self.network, ticket, 0),
            cost=_distance(self.priced, ticket, 1),
            path=path,
            times_kept=kept,
            times_completed=completed,
            kept=rate(kept, self.counts["ticket_offered"][index]),
            completed=rate(completed, kept),
            holder_wins=self.wins("ticket_kept", index),
            blockers=blockers,
        )

    @cached_property
    def completion(self) -> Rate:
        completed = sum(journey.times_completed for journey in self.journeys)
        kept = sum(journey.times_kept for journey in self.journeys)
        squares, products, kept_squares = self.counts["completion_products"]
        return grouped_rate(completed, kept, (squares, products, kept_squares))

    @property
    def tickets_kept(self) -> Estimate:
        kept = sum(journey.times_kept for journey in self.journeys)
        return self._for_a_player(kept, self.counts["completion_products"][2])

    @cached_property
    def hindered(self) -> Rate:
        """Of the tickets kept, those whose holder found a stretch of a shortest path shut."""
        kept = sum(journey.times_kept for journey in self.journeys)
        squares, products = self.counts["hindrance_products"]
        products_of_all = squares, products, self.counts["completion_products"][2]
        return grouped_rate(self.counts["hindered"][0], kept, products_of_all)

    @cached_property
    def line(self) -> Line:
        return trend(self.journeys)

    def edge(self, journey: Journey) -> Estimate:
        """How much more often a ticket's holders win than its points predict."""
        wins = journey.holder_wins
        return Estimate(wins.value - self.line.at(journey.points), wins.error, wins.count)

    @property
    def problem_tickets(self) -> int:
        return len(self.tickets) - len(self.journeys)

    def for_a_player(self, name: str, index: int) -> Estimate:
        sums, squares = self.counts[f"{name}_sum"], self.counts[f"{name}_squares"]
        return self._for_a_player(sums[index], squares[index])

    def _for_a_player(self, total: int, squares: int) -> Estimate:
        return mean(total / self.players, squares / self.players**2, self.games)
