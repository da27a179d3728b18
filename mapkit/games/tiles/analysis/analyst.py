"""What a playtest says about a town: above all, how fair its lines and route cards are."""

from collections.abc import Iterator, Sequence
from typing import Any

from mapkit.games.tiles.analysis.win_rates import Fairness, WinRates
from mapkit.games.tiles.engine.game import TileGame
from mapkit.games.tiles.model.loaded import LoadedTiles
from mapkit.play import analysis
from mapkit.play.statistics import Estimate, Rate, mean, rate
from mapkit.play.tally import Tally

# How far a win rate may stand from an even share, as a part of that share, before it is a finding.
_WHOLE_MARGIN = 0.15
_PAIRING_MARGIN = 0.3
_MOST_OF_A_KIND = 3


class TileAnalyst:
    def __init__(self, loaded: LoadedTiles) -> None:
        self.loaded = loaded
        self._games: dict[int, TileGame] = {}

    def figures(self, tally: Tally) -> dict[str, Any]:
        fairness = self._fairness(tally)
        return {
            "mean_building_turns": _building_turns(tally),
            "first_starter_win_rate": _first_starter_wins(tally),
            "lines": [_figures(line) for line in fairness.lines],
            "route_cards": [_figures(card) for card in fairness.cards],
            "pairings": [_figures(one) | {"stops": list(one.stops)} for one in fairness.pairings],
        }

    def headlines(self, tally: Tally) -> Iterator[analysis.Measure]:
        yield analysis.Measure("Games with a winner", rate(tally.games - tally.draws, tally.games))
        yield analysis.Measure("First tram out wins", _first_starter_wins(tally))

    def measures(self, tally: Tally) -> Iterator[analysis.Measure]:
        yield analysis.Measure("Turns before the first tram", _building_turns(tally))
        fairness = self._fairness(tally)
        for one in (*fairness.lines, *fairness.cards, *fairness.pairings):
            yield analysis.Measure(f"{one.name} wins", one.wins)

    def findings(self, tally: Tally) -> Iterator[analysis.Advice]:
        fairness, even = self._fairness(tally), tally.even_share
        for code, group, margin, change in (
            ("uneven-line", fairness.lines, _WHOLE_MARGIN, "On each card, give it stops"),
            ("uneven-route-card", fairness.cards, _WHOLE_MARGIN, "For each line, give it stops"),
            ("uneven-pairing", fairness.pairings, _PAIRING_MARGIN, "Give it a stop"),
        ):
            uneven = [
                one
                for one in group
                if one.wins.above(even * (1 + margin), len(group))
                or one.wins.below(even * (1 - margin), len(group))
            ]
            uneven.sort(key=lambda one: -abs(one.wins.value - even))
            for one in uneven[:_MOST_OF_A_KIND]:
                yield _advice(code, one, group, even, change)

    def sections(self, tally: Tally) -> Iterator[analysis.Section]:
        fairness, even = self._fairness(tally), tally.even_share
        charts: list[analysis.Block] = [
            analysis.RateChart(title, [(one.name, one.wins) for one in group], even)
            for title, group in (
                ("Win rate by line", fairness.lines),
                ("Win rate by route card", fairness.cards),
            )
        ]
        rows = [
            (one.name, " ".join(one.stops), round(one.spaces), one.dealt, one.joins, one.wins)
            for one in sorted(fairness.pairings, key=lambda one: -one.wins.value)
        ]
        columns = ("Pairing", "Stops", "Shortest way", "Dealt", "Sets out", "Wins")
        yield analysis.Section(
            "Lines and route cards",
            f"If all were fair, each would win {even:.0%} of the games in which it is dealt. "
            "The shortest way is in spaces, on the empty board.",
            [*charts, analysis.ReportTable("Each line with each route card", columns, rows)],
        )
        if _races(tally)[0]:
            yield self._race(tally)

    def parts(self) -> Iterator[analysis.Part]:
        town = self.loaded.map
        yield analysis.Part(
            "board", "size", f"{town.board.rows} rows, {town.board.columns} columns"
        )
        for building in town.buildings:
            yield analysis.Part("building", building.letter, f"at {building.row},{building.column}")
        for line in town.lines:
            yield analysis.Part("line", line.name, " to ".join(sorted(map(str, line.terminals))))
        for deck, cards in town.decks().items():
            for number, card in enumerate(cards, 1):
                for name, stops in card.stops.items():
                    yield analysis.Part(
                        "route card", f"{deck} {number}, line {name}", " ".join(sorted(stops))
                    )

    def _race(self, tally: Tally) -> analysis.Section:
        from mapkit.games.tiles.analysis.pictures import traffic_svg

        turns, first = _building_turns(tally), _first_starter_wins(tally)
        shares = [
            count / max(tally.games - tally.draws, 1) for count in tally.counts["winning_ways"]
        ]
        return analysis.Section(
            "The race",
            f"The first tram sets out after {turns} turns ({turns.interval()}), "
            f"and wins {first} of those games ({first.interval()}).",
            [
                analysis.Picture(
                    "Where winning trams run",
                    traffic_svg(self.loaded.map, self.loaded.folder, shares),
                    "The share of wins in which the winner's shortest way crosses each square.",
                )
            ],
        )

    def _fairness(self, tally: Tally) -> Fairness:
        players = tally.players
        if players not in self._games:
            self._games[players] = TileGame(self.loaded.map, self.loaded.rules[players], players)
        return Fairness(self._games[players], tally)


def _figures(one: WinRates) -> dict[str, Any]:
    return {
        "name": one.name,
        "dealt": one.dealt,
        "win_rate": one.wins,
        "start_rate": one.joins,
        "shortest_way": round(one.spaces, 2),
    }


def _advice(
    code: str, one: WinRates, group: Sequence[WinRates], even: float, change: str
) -> analysis.Advice:
    is_easy = one.wins.value > even
    usual = sum(other.spaces for other in group) / len(group)
    stops = f" (stops {', '.join(one.stops)})" if one.stops else ""
    # How far it has gone from an even share towards always winning, or never.
    gap = abs(one.wins.value - even) / (1 - even if is_easy else even)
    return analysis.Advice(
        code,
        analysis.capped(gap * (0.6 if one.stops else 1), 0.95),
        f"{one.name}{stops} wins {one.wins} of its games, where an even share is {even:.0%}.",
        f"The 95% interval is {one.wins.interval()}, over {one.dealt:,} games. Its shortest way "
        f"is {one.spaces:.0f} spaces, against {usual:.0f} on average.",
        f"{change} {'further from' if is_easy else 'nearer to'} the straight way between "
        "the line's terminals.",
        (one.pointer,),
    )


def _races(tally: Tally) -> list[int]:
    return tally.counts.get("races", [0, 0])


def _first_starter_wins(tally: Tally) -> Rate:
    races, won = _races(tally)
    return rate(won, races)


def _building_turns(tally: Tally) -> Estimate:
    total, squares = tally.counts.get("building_turns", [0, 0])
    return mean(total, squares, _races(tally)[0])
