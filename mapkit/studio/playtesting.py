"""Bot games for the page: a playtest, a comparison, or figures to set beside people's games."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from mapkit.documents.json.values import Json
from mapkit.maps.family import Loaded
from mapkit.maps.simulate import Plan, interpreted_notice, simulate, simulate_together, with_advice
from mapkit.play.analysis import Picture
from mapkit.play.playtest import Playtest
from mapkit.play.report.page import report_page
from mapkit.studio.downloads import stem_of
from mapkit.studio.jobs import Job
from mapkit.studio.uploads import Upload, unpacked
from mapkit.tasks.compare import compare
from mapkit.tasks.results.figures import results_of
from mapkit.tasks.results.played_games import read_games
from mapkit.tasks.results.text import results_text

_STYLE = re.compile(r"<style>(.*?)</style>", re.DOTALL)


def playtest(
    job: Job, loaded: Loaded[Any, Any], players: int | None, plan: Plan, edition: str, advise: bool
) -> Json:
    """With `advise`, edits are played for the findings, while the figures are on show."""
    job.advance(0, plan.games or 0)
    plan = replace(plan, progress=job.advance, stop=job.stop)
    (done,) = simulate_together([(loaded, players or max(loaded.player_counts))], plan)
    shown = _figures(loaded, done) | {"edition": edition}
    if advise and loaded.family.has_editor and done.findings() and not done.interrupted:
        job.so_far = shown | _findings(job, loaded, done)
        job.advance(0, 0)
        done = with_advice(loaded, done, plan)
    return shown | _findings(job, loaded, done)


def comparison(
    job: Job, saved: Loaded[Any, Any], edited: Loaded[Any, Any], players: int | None, games: int
) -> Json:
    found = compare(saved, edited, players, games=games, progress=job.advance, stop=job.stop)
    return {
        "conditions": found.after.conditions(),
        "differences": [str(difference) for difference in found.differences],
        "tested": len(found.tested()),
        "changes": [
            {"name": change.name, "before": str(change.before), "after": str(change.after)}
            for change in found.changes()
        ],
        "new_findings": [advice.message for advice in found.new_findings()],
        "mended_findings": [advice.message for advice in found.mended_findings()],
    }


def peoples_results(job: Job, loaded: Loaded[Any, Any], files: Sequence[Upload]) -> Json:
    def bot_games(players: int) -> Json:
        return simulate(loaded, players, progress=job.advance_or_stop).to_json()

    with unpacked(files) as (paths, folders):
        games, faults = read_games(loaded, paths)
    text = results_text(results_of(loaded, games, bot_games)) if games else ""
    return {"text": folders.sub("", text), "faults": [folders.sub("", str(f)) for f in faults]}


def _figures(loaded: Loaded[Any, Any], done: Playtest) -> Json:
    blocks = [block for section in done.sections() for block in section.blocks]
    return {
        "conditions": done.conditions(),
        "notice": interpreted_notice(loaded),
        "caveat": done.caveat,
        "headlines": [
            {"name": each.name, "value": str(each.estimate), "interval": each.estimate.interval()}
            for each in done.headlines()
        ],
        "profile": [
            {"name": each.label, "value": each.shown, "range": each.range_shown, "side": each.side}
            for each in done.profile()
        ],
        "pictures": [_picture(block) for block in blocks if isinstance(block, Picture)],
    }


def _findings(job: Job, loaded: Loaded[Any, Any], done: Playtest) -> Json:
    job.file = f"{stem_of(loaded)}-playtest.html", report_page(done).encode()
    return {"findings": [advice.to_json() | {"lead": advice.lead} for advice in done.findings()]}


def _picture(picture: Picture) -> dict[str, str]:
    """The page's policy allows no style element, so the fonts travel beside the picture."""
    svg, css = _STYLE.sub("", picture.svg), "".join(_STYLE.findall(picture.svg))
    return {"title": picture.title, "caption": picture.caption, "svg": svg, "css": css}
