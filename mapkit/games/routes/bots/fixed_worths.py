"""What a map's awards are worth to a planner, as far as that never changes during a game."""

from functools import lru_cache

from mapkit.documents.limits import PLAYERS
from mapkit.games.routes.engine.award_table import AwardTable
from mapkit.games.routes.engine.codes import (
    BY_RANK,
    COMPLETED,
    COUNTERS,
    FAILED,
    FIRST,
    HELD,
    JOINED,
    JOINED_TWICE,
    KINDS_HELD,
    NOTHING,
    OWNED,
    PATH,
    STATIONS_LEFT,
    TOUCHED,
    TRACKS,
    TRAINS_LEFT,
)
from mapkit.games.routes.engine.groups import table_of
from mapkit.games.routes.engine.tables import Tables

_GOALS = (OWNED, JOINED)
_BY_STANDING = (TRACKS, TOUCHED, COUNTERS, KINDS_HELD, TRAINS_LEFT)
_VALUED = (*_GOALS, *_BY_STANDING, PATH, COMPLETED, FAILED, HELD, JOINED_TWICE, STATIONS_LEFT)
# About one ticket in eight, and one train of a path in ten, is the one that decides a rank.
_TICKETS_A_RANK, _TRAINS_A_RANK = 8, 10


def cannot_value(award: AwardTable) -> bool:
    """A planner aims at goals, paths and loops, never away, and wastes no ticket or station."""
    if award.source == NOTHING:
        return False
    if award.arm in (*_GOALS, JOINED_TWICE, PATH, STATIONS_LEFT):
        return _spread(award, 2) < 0
    return award.arm not in _VALUED or (award.arm == FAILED and _spread(award, 2) > 0)


class FixedWorths:
    """A planner that is blind to a designer's rules values the standard awards alone."""

    def __init__(self, tables: Tables, is_blind: bool) -> None:
        own, players = [award.is_own for award in tables.ids.awards], tables.players
        known = [
            a for a in tables.awards if a.source != NOTHING and not (is_blind and own[a.number])
        ]
        tickets = tables.ids.map.tickets
        self.goals = [award for award in known if award.arm in _GOALS]
        self.by_standing = [award for award in known if _depends_on_standing(award)]
        self.usual = table_of([_usual_count(award, tables) for award in tables.awards])
        # The prize that a longer path competes for, and what an unbuilt station scores.
        paths = [award for award in known if award.arm == PATH and award.counts_all]
        self.path_prize = sum(_over(award, _TRAINS_A_RANK, players) for award in paths)
        self.station = sum(_over(a, 2, players) // 2 for a in known if a.arm == STATIONS_LEFT)
        # In eighths of a point, what completing each ticket adds; in points, what failing it costs.
        self.completing = table_of(_by_ticket(known, COMPLETED, tables))
        failing = _by_ticket(known, FAILED, tables)
        stated = [ticket.lowest_points if is_blind else ticket.loss for ticket in tickets]
        self.loss = table_of([max(0, a - b // 8) for a, b in zip(stated, failing, strict=True)])
        # The points for 0, 1, 2 and more problem tickets, and grand tours.
        self.problems = table_of(_by_count(known, HELD, tables))
        self.tours = table_of(_by_count(known, JOINED_TWICE, tables))
        self.wants_tours = any(award.arm == JOINED_TWICE for award in known)


@lru_cache(maxsize=PLAYERS)
def fixed_worths(tables: Tables, is_blind: bool) -> FixedWorths:
    """Every seat of every batch of games shares them."""
    return FixedWorths(tables, is_blind)


def _depends_on_standing(award: AwardTable) -> bool:
    is_some_paths = award.arm == PATH and not award.counts_all
    return (
        award.arm in _BY_STANDING
        or is_some_paths
        or (award.arm == OWNED and award.groups.count > 1)
    )


def _spread(award: AwardTable, players: int) -> int:
    """What doing well at an award wins, over doing nothing."""
    if award.by_place:
        return award.prize(0) - (award.none or award.prize(max(1, players - 1)))
    return award.paid_for(max(award.at_least, award.places)) - award.none


def _over(award: AwardTable, units: int, players: int) -> int:
    """What this many more are worth, where that is about how many decide a rank."""
    if award.payout == BY_RANK:
        return _spread(award, players)
    if award.payout == FIRST:
        return units * _spread(award, players) // (2 * award.at_least)
    return units * _spread(award, players) // max(award.at_least, award.places)


def _by_ticket(awards: list[AwardTable], arm: int, tables: Tables) -> list[int]:
    tickets = range(tables.journeys.count)
    worths = [0 for _ in tickets]
    journeys = sum(not tables.journeys.is_problem(ticket) for ticket in tickets)
    for award in (award for award in awards if award.arm == arm):
        # The fewer tickets compete for a rank, the more each matters.
        picked = max(1, sum(award.weight[ticket] for ticket in tickets))
        rarity = min(4, max(1, journeys // picked)) if award.payout == BY_RANK else 1
        worth = rarity * _over(award, _TICKETS_A_RANK, tables.players)
        worths = [worths[ticket] + worth * award.weight[ticket] for ticket in tickets]
    return worths


def _by_count(awards: list[AwardTable], arm: int, tables: Tables) -> list[int]:
    def points(award: AwardTable, count: int) -> int:
        if count and award.by_place:
            enough = max(3, award.at_least)
            return award.none + _spread(award, tables.players) * min(count, enough) // enough
        return award.paid_for(count) if count else award.none

    own = [award for award in awards if award.arm == arm]
    return [sum(points(a, count) for a in own) for count in range(tables.journeys.count + 2)]


def _usual_count(award: AwardTable, tables: Tables) -> int:
    """In tenths, about how far a player's count moves in a game."""
    tracks, groups = range(tables.tracks.count), award.groups
    spaces = 1 + sum(tables.tracks.length[track] for track in tracks)
    share = min(1000 * tables.trains // spaces, 1000 // tables.players)
    if award.arm == TRACKS:
        return share * sum(award.weight[track] for track in tracks) // 100
    if award.arm == PATH:
        return share * sum(award.weight[t] * tables.tracks.length[t] for t in tracks) // 150
    if award.arm == TOUCHED:
        sizes = [groups.start[group + 1] - groups.start[group] for group in range(groups.count)]
        return sum(min(900, 3 * share * size) for size in sizes) // 100
    counters = [
        c
        for c in range(tables.counters.count)
        if award.arm in (COUNTERS, KINDS_HELD) and award.weight[c]
    ]
    moves = [_usual_moves(counter, share, tables) for counter in counters]
    if award.arm == KINDS_HELD:
        return sum(min(8, moved) for moved in moves)
    return sum(moves) if award.arm == COUNTERS else 40 if award.arm == TRAINS_LEFT else 20


def _usual_moves(counter: int, share: int, tables: Tables) -> int:
    counters, effects, tracks = tables.counters, tables.effects, range(tables.tracks.count)
    at_most = 10 * counters.supply[counter] // tables.players
    if counters.in_bag >> counter & 1:
        return at_most
    offers = [counters.offers[t] for t in tracks if counters.offers[t] >> counter & 1]
    moved = sum(effects.gives(t, counter, -1) + effects.toll(t, counter, -1) for t in tracks)
    return min(at_most, (share * moved + sum(share // o.bit_count() for o in offers)) // 100)
