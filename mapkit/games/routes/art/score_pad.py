"""The score pad of a route map, with a line for each way in which its rules give points."""

from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.rules.awards import SEATS, STANDARD_SOURCES, awards_in_force, sources_of
from mapkit.paper.components import Sheet
from mapkit.paper.forms import score_pad
from mapkit.paper.printed_words import Wording
from mapkit.paper.style import Style

# The rulebook's headings serve, where it has one.
_TITLES = {
    "problem_tickets": "rules.problems.title",
    "marked_cities": "rules.marked_cities.title",
    "districts": "rules.districts.title",
    "longest_path_bonus": "rules.longest_path.title",
    "most_tickets_bonus": "rules.most_tickets.title",
    "grand_tours": "rules.grand_tours.title",
}


def route_score_pad(loaded: LoadedRoutes, style: Style) -> Sheet:
    lines = {
        source: _title(source, rules, style.words)
        for rules in reversed(list(loaded.rules.values()))
        for source in sources_of(awards_in_force(loaded.map, rules), rules)
    }
    return score_pad(style, loaded.map.name, list(lines.values()), max(loaded.rules))


def _title(source: str, rules: RouteRules, say: Wording) -> str:
    if source in (*STANDARD_SOURCES, SEATS):
        return say(_TITLES.get(source, f"pad.{source}"))
    rule = rules.scoring.get(source) or rules.on_claim[source]
    return say.own(rule.label or source.replace("_", " ").capitalize())
