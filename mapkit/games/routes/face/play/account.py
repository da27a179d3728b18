"""The end of a game: the score sheet, and for each player an account that adds up to it."""

from collections.abc import Iterator, Sequence

from mapkit.documents.json.values import Json
from mapkit.documents.wording import counted, listed
from mapkit.games.routes.engine.state import RouteState
from mapkit.games.routes.face.play.own_seat import worded_ticket
from mapkit.games.routes.face.play.table import is_goal, is_on_offer
from mapkit.games.routes.face.play.titles import Titles
from mapkit.games.routes.model.names import WIDE_DASH, way_name
from mapkit.games.routes.rules.awards import STANDARD_SOURCES, AwardInForce
from mapkit.play.score_sheet import verdict


def result_of(state: RouteState, titles: Titles, names: Sequence[str]) -> Json:
    ids, winners = state.tables.ids, state.winners()
    sheet = [
        score | {"tickets": [worded_ticket(ids.map, ticket) for ticket in score["tickets"]]}
        for score in state.score_sheet()
    ]
    is_tied = state.scores().count(max(state.scores())) > len(winners)
    paying = {award.source for award in ids.awards if award.pays and is_on_offer(award)}
    sources = [s for s in ids.sources if s in paying or s not in STANDARD_SOURCES[3:]]
    return {
        "sheet": sheet,
        "sources": [{"key": source, "title": titles.rule(source)} for source in sources],
        "accounts": [
            list(_Account(state, titles, player, score).lines())
            for player, score in enumerate(sheet)
        ],
        "winners": winners,
        "verdict": verdict([names[winner] for winner in winners]),
        "tie_breaks": ids.rules.tie_breaks if is_tied else [],
    }


def _line(title: str, detail: str, points: int) -> Json:
    return {"title": title, "detail": detail, "points": points}


class _Account:
    def __init__(self, state: RouteState, titles: Titles, player: int, sheet: Json) -> None:
        self._ids, self._board = state.tables.ids, state.board
        self._score = state.scored().scores[player]
        self._titles, self._player, self._sheet = titles, player, sheet

    def lines(self) -> Iterator[Json]:
        ids, points, score = self._ids, self._sheet["points"], self._score
        owned = sum(self._board.owner[t] == self._player for t in range(len(ids.map.routes)))
        yield _line(self._titles.rule("routes"), counted(owned, "route"), points["routes"])
        yield from (self._ticket(t) for t in self._sheet["tickets"] if "problem" not in t)
        for number, award in enumerate(ids.awards):
            count, won = score.counts[number], score.won[number]
            # A map may have a hundred lines and districts, so only those that were built are told.
            if award.pays and is_on_offer(award) and (award.in_rules or count):
                yield _line(self._titles.award(award), self._detail(number, award, count), won)
        told = {*STANDARD_SOURCES, *(award.source for award in ids.awards)}
        for source in (source for source in points if source not in told):
            yield _line(self._titles.rule(source), "", points[source])

    def _ticket(self, ticket: Json) -> Json:
        place = self._titles.place
        ends = [place(goal["to"]) for goal in ticket["destinations"]]
        title = way_name(place(ticket["from"]), *map(place, ticket["via"]), ends, dash=WIDE_DASH)
        return _line(title, "completed" if ticket["completed"] else "failed", ticket["score"])

    def _detail(self, number: int, award: AwardInForce, count: int) -> str:
        order, unless = self._board.order_of(number), award.award.unless
        if unless and self._sheet["counters"][unless]:
            return f"barred by {self._titles.counter(unless)}"
        if award.award.first and self._player in order:
            return f"completed as number {order.index(self._player) + 1}"
        if award.award.first or is_goal(award):
            return "completed" if count and not award.award.first else "not completed"
        if award.source == "stations":
            return "; ".join([f"{count} left", *map(self._station, self._sheet["stations"])])
        if award.source == "problem_tickets" and count:
            return listed(f"“{t['problem']}”" for t in self._sheet["tickets"] if "problem" in t)
        if award.count.arm == "path":
            inexact = "longest_path" in self._sheet["inexact"]
            return counted(count, "train") + (", the longest that was found" if inexact else "")
        return f"with {count or 'none'}"

    def _station(self, station: Json) -> str:
        lent = "nothing" if station["track"] is None else self._titles.track(station["track"])
        return f"the one in {self._titles.place(station['city'])} borrows {lent}"
