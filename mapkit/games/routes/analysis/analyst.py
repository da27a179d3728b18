"""What bot games say about a route map."""

from collections.abc import Iterable
from typing import Any

from mapkit.documents.wording import listed
from mapkit.games.routes.analysis import (
    figures,
    map_findings,
    profile,
    route_findings,
    rule_findings,
    ticket_findings,
)
from mapkit.games.routes.analysis.compared_entries import parts
from mapkit.games.routes.analysis.outcomes import Outcomes
from mapkit.games.routes.analysis.rule_outcomes import RuleOutcomes
from mapkit.games.routes.engine.game import RouteGame
from mapkit.games.routes.model.decks import without_boxed_tickets
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.play.analysis import Advice, Measure, Part, Section, Trait, Yardstick
from mapkit.play.tally import Tally


class RouteAnalyst(Yardstick):
    mixed_table = (profile.STRONGER, profile.NEWCOMER)
    head_start = 'one card more, with "seats" in the rules'

    def __init__(self, loaded: LoadedRoutes) -> None:
        self.loaded = loaded
        self._last: RuleOutcomes | None = None

    def figures(self, tally: Tally) -> dict[str, Any]:
        return figures.figures(self.rule_outcomes(tally))

    def headlines(self, tally: Tally) -> Iterable[Measure]:
        return figures.headlines(self.outcomes(tally))

    def measures(self, tally: Tally) -> Iterable[Measure]:
        return figures.measures(self.rule_outcomes(tally))

    def findings(self, tally: Tally) -> Iterable[Advice]:
        outcomes = self.outcomes(tally)
        regions = route_findings.cut_off_regions(outcomes)
        yield from route_findings.findings(outcomes, regions)
        yield from ticket_findings.findings(outcomes, route_findings.explained_by(regions))
        yield from rule_findings.findings(self.rule_outcomes(tally))

    def profile(self, tally: Tally, mixed: Tally | None) -> Iterable[Trait]:
        return profile.profile(self.outcomes(tally), mixed)

    def profile_findings(self, tally: Tally, mixed: Tally | None) -> Iterable[Advice]:
        return map_findings.findings(self.outcomes(tally), mixed)

    def caveats(self, tally: Tally) -> Iterable[str]:
        if blind := [a.payer.label for a in self.rule_outcomes(tally).awards if not a.is_valued]:
            them = "it" if len(blind) == 1 else "them"
            yield (
                f"The planner cannot value {listed(blind)}, and plays as if without {them}; "
                "people will do better there than these figures show."
            )

    def sections(self, tally: Tally) -> Iterable[Section]:
        from mapkit.games.routes.analysis.sections import sections  # It lays the board out.

        return sections(self.loaded, self.rule_outcomes(tally))

    def parts(self) -> Iterable[Part]:
        return parts(without_boxed_tickets(self.loaded.map, self.loaded.rules.values()))

    def outcomes(self, tally: Tally) -> Outcomes:
        return self.rule_outcomes(tally).outcomes

    def rule_outcomes(self, tally: Tally) -> RuleOutcomes:
        if self._last is None or self._last.outcomes.tally is not tally:
            game = RouteGame(self.loaded.map, self.loaded.rules[tally.players], tally.players)
            self._last = RuleOutcomes(Outcomes(game, tally))
        return self._last
