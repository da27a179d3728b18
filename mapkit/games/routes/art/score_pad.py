"""The score pad of a route map, with a line for each way in which its rules give points."""

from mapkit.games.routes.art.rules.standard_awards import STANDARD_PHRASES
from mapkit.games.routes.art.rules.terms import Terms
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.rules import RouteRules
from mapkit.games.routes.rules.awards import SEATS, STANDARD_SOURCES, awards_in_force, sources_of
from mapkit.paper.components import Sheet
from mapkit.paper.forms import score_pad
from mapkit.paper.style import Style


def route_score_pad(loaded: LoadedRoutes, style: Style) -> Sheet:
    lines = {
        source: _title(source, rules, Terms(loaded.map, style.words))
        for rules in reversed(list(loaded.rules.values()))
        for source in sources_of(awards_in_force(loaded.map, rules), rules)
    }
    return score_pad(style, loaded.map.name, list(lines.values()), max(loaded.rules))


def _title(source: str, rules: RouteRules, terms: Terms) -> str:
    if source not in (*STANDARD_SOURCES, SEATS):
        return terms.title(source, (rules.scoring.get(source) or rules.on_claim[source]).label)
    # The rulebook's heading serves, unless the pad has a phrase of its own.
    key = f"pad.{source}"
    return terms.say(key if key in terms.say else STANDARD_PHRASES[source].title)
