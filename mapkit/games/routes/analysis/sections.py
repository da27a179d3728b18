"""The sections of a route map's report."""

from collections.abc import Iterator

from mapkit.documents.wording import counted, listed
from mapkit.games.routes.analysis.figures import source_name
from mapkit.games.routes.analysis.outcomes import Journey, Outcomes, Payoff
from mapkit.games.routes.analysis.pictures import board_pictures
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.play.analysis import Block, Cell, ReportTable, Section
from mapkit.play.statistics import Rate


def sections(loaded: LoadedRoutes, outcomes: Outcomes) -> Iterator[Section]:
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
    yield Section("Where points come from", _notes(outcomes), list(_points(outcomes)))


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


def _notes(outcomes: Outcomes) -> str:
    notes = ["Each share of players stands beside how often those players win."]
    if (stalls := outcomes.in_games("stalled")).value:
        notes.append(f"{stalls} of games ({stalls.interval()}) stall before trains run out.")
    if (inexact := outcomes.in_games("inexact")).value:
        notes.append(
            f"In {inexact} of games a score is inexact: the search for a longest path, or for the "
            "best use of stations, was cut short."
        )
    return " ".join(notes)


def _rates(payoff: Payoff) -> tuple[Rate, Rate]:
    return payoff.happens, payoff.wins


def _points(outcomes: Outcomes) -> Iterator[Block]:
    sources: list[list[Cell]] = [
        [source_name(source).capitalize(), points, *_rates(payoff)]
        for source, (points, payoff) in outcomes.sources.items()
    ]
    yield ReportTable(
        "A player's score", ("Source", "Points", "Players with any", "They win"), sources
    )
    tables = (_lines(outcomes), _stations(outcomes), _problems(outcomes), _districts(outcomes))
    yield from (table for table in tables if table.rows)


def _lines(outcomes: Outcomes) -> ReportTable:
    rows: list[list[Cell]] = [
        [line.name, place + 1, line.awards[place], *_rates(payoff)]
        for index, line in enumerate(outcomes.map.bonus_lines)
        for place, payoff in enumerate(outcomes.line_places(index))
    ]
    return ReportTable(
        "Bonus lines", ("Line", "Place", "Points", "Games", "That player wins"), rows
    )


def _stations(outcomes: Outcomes) -> ReportTable:
    rows: list[list[Cell]] = [
        [f"Built {counted(built, 'station')}", *_rates(payoff)]
        for built, payoff in enumerate(outcomes.stations)
    ]
    if rows:
        rows.append(["A station saved a ticket", *_rates(outcomes.payoff("station_paid"))])
    times = outcomes.counts["station_city"]
    favourites = sorted((c for c in range(len(times)) if times[c]), key=lambda c: -times[c])[:3]
    where = f", built most in {listed(outcomes.map.cities[c].name for c in favourites)}"
    return ReportTable(
        "Stations" + (where if favourites else ""), ("", "Players", "They win"), rows
    )


def _problems(outcomes: Outcomes) -> ReportTable:
    sets = outcomes.problem_sets
    open_ended = len(outcomes.map.tickets) - len(outcomes.journeys) >= len(sets)
    rows: list[list[Cell]] = [
        [f"{held}{' or more' * (open_ended and held + 1 == len(sets))}", points, *_rates(payoff)]
        for held, (points, payoff) in enumerate(sets)
    ]
    return ReportTable(
        "Problem tickets", ("Held at the end", "Points", "Players", "They win"), rows
    )


def _districts(outcomes: Outcomes) -> ReportTable:
    districts = outcomes.map.districts
    rows: list[list[Cell]] = [
        [districts[index].name, districts[index].points, *_rates(payoff)]
        for index, payoff in outcomes.districts.items()
    ]
    return ReportTable("Districts", ("District", "Points", "Players", "They win"), rows)
