"""The design tools. Each proposes a new text, which the designer can take or leave."""

from typing import Literal

from mapkit.games.routes.design.colors import spread_colors
from mapkit.games.routes.design.proposal import Proposal
from mapkit.games.routes.design.ticket_tuning import tune_tickets
from mapkit.games.routes.design.tickets import propose_tickets
from mapkit.games.routes.layout.lay_out import lay_out
from mapkit.games.routes.layout.projection import true_positions
from mapkit.games.routes.layout.quality import summary
from mapkit.games.routes.layout.saved import with_layout
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.map import RouteMap
from mapkit.studio.editing import Json, text_with
from mapkit.studio.jobs import Job
from mapkit.studio.parsed_map import ParsedMap

Tool = Literal["layout", "fresh_layout", "colors", "tickets", "fresh_tickets", "tune"]


def proposal(job: Job, parsed: ParsedMap, tool: Tool, seed: int) -> Json:
    loaded: LoadedRoutes = parsed.load(draft=True)
    match tool:
        case "layout" | "fresh_layout":
            proposed = laid_out(loaded, reset=tool == "fresh_layout")
        case "colors":
            proposed = spread_colors(loaded, seed)
        case "tickets" | "fresh_tickets":
            proposed = propose_tickets(loaded, seed, replace=tool == "fresh_tickets")
        case "tune":
            proposed = tune_tickets(loaded, seed, progress=job.advance_or_stop)
    return {
        "text": text_with(parsed, proposed.data),
        "changes": [vars(change) for change in proposed.changes],
        "summary": proposed.summary,
    }


def laid_out(loaded: LoadedRoutes, *, reset: bool) -> Proposal:
    map = _as_drawn(loaded.map) if reset else loaded.map
    layout = lay_out(map, reset)
    lines = [*summary(map, layout), *(clash.message for clash in layout.clashes)]
    return Proposal(with_layout(loaded.source.data, layout), [], lines)


def _as_drawn(map: RouteMap) -> RouteMap:
    """Cities that were placed by eye have no geography but those places, so they serve as it."""
    if true_positions(map):
        return map
    cities = [
        city if None in (city.x, city.y) else city.model_copy(update={"sketch": (city.x, city.y)})
        for city in map.cities
    ]
    return map.model_copy(update={"cities": cities})
