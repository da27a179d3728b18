"""Findings about tickets: those that are mispriced, that fail, and that sway the game."""

from collections.abc import Iterator
from statistics import fmean, median, mode

from mapkit.documents.wording import counted, listed, with_players
from mapkit.games.routes.analysis.outcomes import Journey, Outcomes, trend
from mapkit.games.routes.analysis.published import FIVE_BOARDS
from mapkit.games.routes.analysis.route_findings import NAMES_SHOWN
from mapkit.games.routes.analysis.ticket_prices import TicketPrices
from mapkit.play.analysis import NOTABLE, Advice, capped
from mapkit.play.statistics import rate

# How far a ticket must surely stand from the rest of the deck.
_COMPLETION_MARGIN = 0.1
_WIN_MARGIN = 0.04
_LOW_COMPLETION = 0.7
_SELDOM_KEPT = 0.05
# The findings that a place can be to blame for, and which way they sway the game.
_WAYS = {"hard-ticket": -1, "trap-ticket": -1, "gift-ticket": 1}


def findings(outcomes: Outcomes, explained: set[Journey]) -> Iterator[Advice]:
    """At most one for a ticket, and none where a finding about a route explains its failures."""
    judge = _Judge(outcomes, explained)
    found = {j: advice for j in outcomes.journeys if (advice := judge.verdict(j))}
    for way in (-1, 1):
        while region := judge.region({j for j in found if _WAYS.get(found[j].code) == way}, way):
            cities, journeys = region
            yield judge.regional(cities, {journey: found.pop(journey) for journey in journeys}, way)
    yield from found.values()


def _pointer(journey: Journey) -> str:
    return f"/tickets/{journey.index}"


def _share(expected: float) -> str:
    return f"{min(max(expected, 0), 1):.0%}"


class _Judge:
    def __init__(self, outcomes: Outcomes, explained: set[Journey]) -> None:
        journeys = outcomes.journeys
        self.outcomes, self.explained = outcomes, explained
        self.prices = TicketPrices(journeys)
        self.overpaid = set(filter(self.prices.is_overpaid, journeys))
        # Long tickets win more on any map, so each is judged against others of its price.
        self.line = trend([j for j in journeys if j not in self.overpaid and j not in explained])
        # From the median, which the hard tickets themselves do not drag down.
        usual = median([j.completed.value for j in journeys if j.times_kept] or [0])
        self.least_completion = min(usual - _COMPLETION_MARGIN, _LOW_COMPLETION)

    def verdict(self, journey: Journey) -> Advice | None:
        looked_at = 4 * len(self.outcomes.journeys)  # Each ticket faces four tests.
        expected = self.line.at(journey.points)
        if journey in self.overpaid:
            is_won = journey.completed.above(0.4, len(self.overpaid))
            return self._overpaid(journey) if is_won else None
        if self.prices.is_underpaid(journey) and journey.kept.below(1):
            return self._underpaid(journey)
        if journey in self.explained:
            return None
        if journey.completed.below(self.least_completion, looked_at):
            return self._hard(journey)
        if journey.holder_wins.above(expected + _WIN_MARGIN, looked_at):
            return self._swaying(journey, "gift-ticket")
        if journey.holder_wins.below(expected - _WIN_MARGIN, looked_at):
            return self._swaying(journey, "trap-ticket")
        return self._unwanted(journey) if journey.kept.below(_SELDOM_KEPT, looked_at) else None

    def region(self, found: set[Journey], way: int) -> tuple[list[str], list[Journey]] | None:
        """The place, alone or with its neighbours, that accounts for the most of these tickets.

        A third of all the tickets that end there must lean the same way.
        """
        graph, journeys = self.outcomes.network.graph, self.outcomes.journeys
        ends = dict.fromkeys(p for j in journeys if j in found for p in j.ticket.places)
        regions = [({place}, 2) for place in ends]
        regions += [({city, *graph[city]}, 3) for city in graph] if len(found) > 2 else []
        best: list[Journey] = []
        named: list[str] = []
        for region, fewest in regions:
            there = [j for j in journeys if not region.isdisjoint(j.ticket.places)]
            members = [journey for journey in there if journey in found]
            leaning = sum(j in found or way * self._edge(j) > _WIN_MARGIN for j in there)
            if len(members) >= max(fewest, len(best) + 1) and 3 * leaning >= len(there):
                best = members
                named = [p for p in ends if p in region and any(p in j.ticket.places for j in best)]
        return (named, best) if best else None

    def regional(self, cities: list[str], found: dict[Journey, Advice], way: int) -> Advice:
        kept = sum(journey.times_kept for journey in found)
        completed = rate(sum(journey.times_completed for journey in found), kept)
        wins = fmean(journey.holder_wins.value for journey in found)
        expected = fmean(self.line.at(journey.points) for journey in found)
        blockers = [j.blocker.name for j in found if found[j].code == "hard-ticket" and j.blocker]
        blocked = f" {mode(blockers)} is what most often blocks them." if blockers else ""
        return Advice(
            "weak-region" if way < 0 else "strong-region",
            max(advice.weight for advice in found.values()),
            f"Tickets to {listed(cities, most=NAMES_SHOWN)} are {'weak' if way < 0 else 'strong'}: "
            f"their holders win {_share(wins)} of games, where their points usually give "
            f"{_share(expected)}.",
            f"They are {listed((j.name for j in found), most=2 * NAMES_SHOWN)}, and are completed "
            f"{completed} of the time, against {self.outcomes.completion} for all tickets."
            f"{blocked}",
            "Add a route or a track that leads there, or move some of these tickets."
            if way < 0
            else "Shorten the long routes that lead there, or move some of these tickets.",
            tuple(map(_pointer, found)),
        )

    def _edge(self, journey: Journey) -> float:
        return journey.holder_wins.value - self.line.at(journey.points) if journey.times_kept else 0

    def _overpaid(self, journey: Journey) -> Advice:
        wins, price = journey.holder_wins, self.prices.usual(journey)
        times = journey.points / max(price, 1)
        weight = min(0.3 * (times - 1), 0.6) + 0.015 * (journey.points - price)
        return Advice(
            "overpaid-ticket",
            capped(max(weight, NOTABLE), 0.95),
            f"{journey.name} is a gift: it pays {journey.points} points for a path of "
            f"{counted(journey.spaces, 'space')}.",
            f"It is completed {journey.completed} of the time ({journey.completed.interval()}), "
            f"and its holder wins {wins} of games ({wins.interval()}), against "
            f"{_share(self.line.at(price))} for other tickets of that length.",
            f"Make it worth about {counted(price, 'point')}.",
            (_pointer(journey),),
        )

    def _underpaid(self, journey: Journey) -> Advice:
        price = self.prices.usual(journey)
        return Advice(
            "underpaid-ticket",
            capped(0.15 + 0.35 * (1 - journey.points / price), 0.5),
            f"{journey.name} pays only {counted(journey.points, 'point')} for a path of "
            f"{counted(journey.spaces, 'space')}.",
            f"It is kept {journey.kept} of the times that it is dealt ({journey.kept.interval()}).",
            f"Make it worth about {counted(price, 'point')}.",
            (_pointer(journey),),
        )

    def _hard(self, journey: Journey) -> Advice:
        outcomes, completed, blocker = self.outcomes, journey.completed, journey.blocker
        message = (
            f"{journey.name} is completed in {completed} of games "
            f"{with_players([outcomes.players])}"
        )
        evidence = (
            f"The 95% interval is {completed.interval()}, against {outcomes.completion} for all "
            f"tickets. It was kept {journey.times_kept:,} times"
        )
        if blocker:
            share = journey.blockers[blocker] / (journey.times_kept - journey.times_completed)
            message += f"; {blocker.name} is what blocks it."
            evidence += f", and that route was shut to its holder in {share:.0%} of its failures."
            suggestion = f"Add a track beside {blocker.name} or a way round it, or move the ticket."
        else:
            message += "; time or trains run out."
            evidence += f", its path is {journey.spaces} spaces, and no one route is to blame."
            suggestion = "Shorten the ticket, or the routes along it."
        weight = capped(outcomes.completion.value - completed.value, 0.6)
        return Advice("hard-ticket", weight, message, evidence, suggestion, (_pointer(journey),))

    def _swaying(self, journey: Journey, code: str) -> Advice:
        wins, edge = journey.holder_wins, self._edge(journey)
        # Only a step towards its shortest path, so that `validate` has nothing against it.
        over = journey.points - (journey.spaces if edge > 0 else journey.cost)
        reprice = f"{'Lower' if edge > 0 else 'Raise'} its points a little, or move"
        surely = abs(edge) - max(wins.error, _WIN_MARGIN / 2)
        return Advice(
            code,
            capped(NOTABLE * surely / FIVE_BOARDS["furthest_ticket"][1], 0.6),
            f"Whoever keeps {journey.name} wins {wins} of games, where "
            f"{counted(journey.points, 'point')} usually give "
            f"{_share(self.line.at(journey.points))}.",
            f"The 95% interval is {wins.interval()}. It was kept {journey.times_kept:,} times, and "
            f"completed {journey.completed} of the time.",
            f"{reprice if over * edge > 0 else 'Move'} one of its ends.",
            (_pointer(journey),),
        )

    def _unwanted(self, journey: Journey) -> Advice:
        return Advice(
            "unwanted-ticket",
            0.15,
            f"{journey.name} is kept only {journey.kept} of the times that it is dealt.",
            f"The 95% interval is {journey.kept.interval()}. It pays "
            f"{counted(journey.points, 'point')} for a path of {counted(journey.spaces, 'space')}.",
            "Raise its points, or replace it." if journey.points < journey.cost else "Replace it.",
            (_pointer(journey),),
        )
