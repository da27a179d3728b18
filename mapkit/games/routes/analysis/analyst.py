"""What bot games say about a route map."""

from collections.abc import Iterable
from typing import Any

from mapkit.games.routes.analysis import bonus_findings, figures, route_findings, ticket_findings
from mapkit.games.routes.analysis.compared_entries import parts
from mapkit.games.routes.analysis.outcomes import Outcomes
from mapkit.games.routes.engine.game import RouteGame
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.play.analysis import Advice, Measure, Part, Section
from mapkit.play.tally import Tally


class RouteAnalyst:
    def __init__(self, loaded: LoadedRoutes) -> None:
        self.loaded = loaded
        self._last: Outcomes | None = None

    def figures(self, tally: Tally) -> dict[str, Any]:
        return figures.figures(self._outcomes(tally))

    def headlines(self, tally: Tally) -> Iterable[Measure]:
        return figures.headlines(self._outcomes(tally))

    def measures(self, tally: Tally) -> Iterable[Measure]:
        return figures.measures(self._outcomes(tally))

    def findings(self, tally: Tally) -> Iterable[Advice]:
        outcomes = self._outcomes(tally)
        regions = route_findings.cut_off_regions(outcomes)
        yield from route_findings.findings(outcomes, regions)
        yield from ticket_findings.findings(outcomes, route_findings.explained_by(regions))
        yield from bonus_findings.findings(outcomes)

    def sections(self, tally: Tally) -> Iterable[Section]:
        from mapkit.games.routes.analysis.sections import sections  # It lays the board out.

        return sections(self.loaded, self._outcomes(tally))

    def parts(self) -> Iterable[Part]:
        return parts(self.loaded.map)

    def _outcomes(self, tally: Tally) -> Outcomes:
        if self._last is None or self._last.tally is not tally:
            game = RouteGame(self.loaded.map, self.loaded.rules[tally.players], tally.players)
            self._last = Outcomes(game, tally)
        return self._last
