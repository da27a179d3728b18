"""The sections of a route map's report."""

from collections.abc import Iterator

from mapkit.games.routes.analysis.outcomes import Journey, Outcomes
from mapkit.games.routes.analysis.pictures import board_pictures
from mapkit.games.routes.analysis.points_section import points_section
from mapkit.games.routes.analysis.rule_outcomes import RuleOutcomes
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.play.analysis import Cell, ReportTable, Section


def sections(loaded: LoadedRoutes, rules: RuleOutcomes) -> Iterator[Section]:
    outcomes = rules.outcomes
    yield Section(
        "The board",
        "Point at a track to see its figures.",
        [*board_pictures(loaded, outcomes), _tracks(outcomes)],
    )
    yield Section(
        "Tickets",
        "Kept is out of the times dealt; completed and holder wins are out of the times kept. "
        f"An even share of wins is {outcomes.tally.even_share:.0%}, and long tickets win more on "
        "any map.",
        [_tickets(outcomes)],
    )
    yield points_section(rules)


def _tracks(outcomes: Outcomes) -> ReportTable:
    rows: list[list[Cell]] = []
    for stretch in sorted(outcomes.stretches, key=lambda stretch: -stretch.claimed.value):
        for track in stretch.tracks:
            route, claimed = outcomes.map.routes[track], outcomes.in_games("track_claimed", track)
            rates = claimed, stretch.needed, stretch.blocked
            rows.append([stretch.name, route.length, route.color, *rates])
    columns = ("Route", "Length", "Colour", "Claimed", "Route carries a ticket", "Route blocks")
    return ReportTable("Every track, as shares of games", columns, rows, folded=True)


def _tickets(outcomes: Outcomes) -> ReportTable:
    rows: list[list[Cell]] = [
        [j.name, j.points, j.spaces, j.kept, j.completed, j.holder_wins, _blocker(j)]
        for j in sorted(outcomes.journeys, key=lambda journey: -journey.points)
    ]
    columns = ("Ticket", "Points", "Path", "Kept", "Completed", "Holder wins", "Blocked by")
    shown = len(columns) if any(row[-1] for row in rows) else -1
    return ReportTable("Every ticket, by points", columns[:shown], [row[:shown] for row in rows])


def _blocker(journey: Journey) -> str:
    """Named only where it costs the ticket one game in ten."""
    blocker = journey.blocker
    return blocker.name if blocker and journey.blockers[blocker] * 10 >= journey.times_kept else ""
