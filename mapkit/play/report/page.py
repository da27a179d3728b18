"""The report as one HTML page, with no script and nothing to fetch."""

import json
from dataclasses import dataclass
from functools import cache, partial
from math import ceil
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from mapkit.play.analysis import Cell, Histogram, ReportTable, Trait
from mapkit.play.playtest import Playtest
from mapkit.play.statistics import Estimate, Rate

_FINDINGS_IN_FULL = 5
_MOST_BARS = 40
_BAR_WIDTHS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1_000, 10_000, 100_000, 1_000_000)


def report_page(playtest: Playtest) -> str:
    findings = playtest.findings()
    return _template().render(
        playtest=playtest,
        profile=playtest.profile(),
        worst=findings[:_FINDINGS_IN_FULL],
        others=findings[_FINDINGS_IN_FULL:],
        sections=playtest.sections(),
    )


@cache
def _template() -> Template:
    pages = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    pages.filters.update(bars=_bars, inline=_inline, kind=_kind, plain=_plain, scales=_scales)
    pages.filters.update(marks=_marks, json=partial(json.dumps, ensure_ascii=False))
    pages.filters.update(percent=lambda share: f"{min(share, 1):.1%}", scale=_scale)
    pages.tests.update(rate=lambda cell: isinstance(cell, Rate))
    pages.tests.update(estimate=lambda cell: isinstance(cell, Estimate))
    return pages.get_template("page.html")


def _kind(block: object) -> str:
    return type(block).__name__


def _marks(trait: Trait) -> tuple[float, float, float]:
    """Where the published range and the map's value lie on a line from 0, as shares of it."""
    (low, high), value = trait.published or (0, 0), max(trait.value or 0, 0)
    top = 1.0 if trait.form.endswith("%") and value <= 1 else 1.25 * max(high, value) or 1
    return low / top, high / top, value / top


def _inline(svg: str) -> Markup:
    return Markup(svg[svg.index("<svg") :])


def _plain(cell: Cell) -> str:
    if isinstance(cell, float):
        return f"{cell:,.1f}"
    return f"{cell:,}" if isinstance(cell, int) else "–" if cell is None else str(cell)


def _scale(cells: list[Cell]) -> float:
    """The rate that fills a bar: 100%, or less where all are small and would look alike."""
    highest = max((c.bounds()[1] for c in cells if isinstance(c, Rate) and c.count), default=1.0)
    return next(scale for scale in (0.1, 0.25, 0.5, 1.0) if highest <= scale)


def _scales(table: ReportTable) -> list[float]:
    return [_scale([row[column] for row in table.rows]) for column in range(len(table.columns))]


@dataclass(frozen=True)
class _Bar:
    low: int
    high: int
    share: float
    height: float
    labelled: bool


def _bars(histogram: Histogram) -> list[_Bar]:
    """The bars, without the rarest values at each end, which would squeeze all the others."""
    total = sum(histogram.times.values())
    if not total:
        return []
    low, high = (_past_the_tail(histogram, total, from_top) for from_top in (False, True))
    width = next((w for w in _BAR_WIDTHS if (high - low) / w < _MOST_BARS), high - low)
    times = dict.fromkeys(range(low // width, high // width + 1), 0)
    for value, count in histogram.times.items():
        if value // width in times:
            times[value // width] += count
    every = next(step for step in (1, 2, 5, 10) if ceil(len(times) / step) <= 9)
    tallest = max(times.values())
    return [
        _Bar(bar * width, (bar + 1) * width - 1, count / total, count / tallest, bar % every == 0)
        for bar, count in times.items()
    ]


def _past_the_tail(histogram: Histogram, total: int, from_top: bool) -> int:
    passed = 0
    for value in sorted(histogram.times, reverse=from_top):
        passed += histogram.times[value]
        if passed * 2_000 > total:
            break
    return value
