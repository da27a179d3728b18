"""A playtest for the page: its figures, its findings, its pictures and its report."""

import re
from typing import Any

from mapkit.maps.family import Loaded
from mapkit.maps.simulate import interpreted_notice, simulate
from mapkit.play.analysis import Picture
from mapkit.play.report.page import report_page
from mapkit.studio.downloads import stem_of
from mapkit.studio.jobs import Job

_STYLE = re.compile(r"<style>(.*?)</style>", re.DOTALL)


def playtest(
    job: Job, loaded: Loaded[Any, Any], players: int | None, bots: list[str], games: int
) -> dict[str, Any]:
    job.advance(0, games)
    done = simulate(loaded, players, games=games, bots=bots, progress=job.advance, stop=job.stop)
    job.file = f"{stem_of(loaded)}-playtest.html", report_page(done).encode()
    blocks = [block for section in done.sections() for block in section.blocks]
    return {
        "conditions": done.conditions(),
        "notice": interpreted_notice(loaded) and "With a C compiler, mapkit plays far faster.",
        "headlines": [
            {"name": each.name, "value": str(each.estimate), "interval": each.estimate.interval()}
            for each in done.headlines()
        ],
        "findings": [vars(advice) for advice in done.findings()],
        "pictures": [_picture(block) for block in blocks if isinstance(block, Picture)],
    }


def _picture(picture: Picture) -> dict[str, str]:
    """The page's policy allows no style element, so the fonts travel beside the picture."""
    svg, css = _STYLE.sub("", picture.svg), "".join(_STYLE.findall(picture.svg))
    return {"title": picture.title, "caption": picture.caption, "svg": svg, "css": css}
