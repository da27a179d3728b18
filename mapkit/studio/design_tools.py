"""The design tools. Each proposes a new text, which the designer can take or leave."""

from dataclasses import replace
from typing import Literal

from mapkit.documents.json.values import Json
from mapkit.games.routes.face.colors import spread_colors
from mapkit.games.routes.face.improve import improve
from mapkit.games.routes.face.layout import laid_out, refitted
from mapkit.games.routes.face.tickets import propose_tickets, tune_tickets
from mapkit.studio.jobs import Job
from mapkit.studio.parsed_map import ParsedMap

Tool = Literal["layout", "fresh_layout", "colors", "tickets", "fresh_tickets", "tune", "improve"]


def proposal(job: Job, parsed: ParsedMap, tool: Tool, seed: int) -> Json:
    loaded = parsed.load(draft=True)
    match tool:
        case "layout" | "fresh_layout":
            proposed, layout = laid_out(loaded, reset=tool == "fresh_layout", as_drawn=True)
            proposed.summary.extend(clash.message for clash in layout.clashes)
        case "colors":
            proposed = spread_colors(loaded, seed)
        case "tickets" | "fresh_tickets":
            proposed = propose_tickets(loaded, seed, replace=tool == "fresh_tickets")
        case "tune":
            proposed = tune_tickets(loaded, seed, progress=job.advance_or_stop)
        case "improve":
            proposed = improve(loaded, seed, progress=job.advance_or_stop)
            if proposed.changes:
                # The studio fits the new routes in, so there is no command left to run.
                summary = [line for line in proposed.summary if "mapkit layout" not in line]
                proposed = replace(proposed, data=refitted(proposed.data), summary=summary)
    return {
        "text": parsed.text_with(proposed.data),
        "changes": [vars(change) for change in proposed.changes],
        "summary": proposed.summary,
    }
