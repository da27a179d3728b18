"""What a family says about its bot games. The report, the JSON and `compare` are made from it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from mapkit.play.statistics import Estimate, Rate
from mapkit.play.tally import Tally


@dataclass(frozen=True)
class Advice:
    """A finding of a playtest: something that noise does not explain, and a change to try."""

    # Public, and never changed.
    code: str
    # From 0 to 1: 0.1 is worth a look, 0.3 skews games, and 0.6 or more decides them.
    weight: float
    message: str
    evidence: str
    suggestion: str
    # JSON pointers to the entries of the map that it is about.
    pointers: tuple[str, ...] = ()


def capped(weight: float, cap: float) -> float:
    """A weight of at most `cap`. Those that reach it keep their order, by a hair."""
    return min(weight, cap - 0.001 * cap / weight) if weight > cap / 2 else weight


@dataclass(frozen=True)
class Measure:
    """A figure that `compare` tests. Its name must survive edits to other parts of the map."""

    name: str
    estimate: Estimate


@dataclass(frozen=True)
class Part:
    """An entry of a map as it bears on play. `compare` matches parts by kind and name."""

    kind: str
    name: str
    description: str


Cell = str | int | float | Estimate | None


@dataclass(frozen=True)
class ReportTable:
    """A Rate in a cell is drawn as a bar, and every Estimate is shown with its interval."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    # A folded table opens on a click.
    folded: bool = False


@dataclass(frozen=True)
class RateChart:
    title: str
    rates: Sequence[tuple[str, Rate]]
    # Where to draw the line that the rates would keep to if all were even.
    even: float | None = None


@dataclass(frozen=True)
class Histogram:
    title: str
    # How often each value came up.
    times: Mapping[int, int]


@dataclass(frozen=True)
class Picture:
    """`svg` is a whole SVG document, with its texts escaped."""

    title: str
    svg: str
    caption: str = ""


Block = ReportTable | RateChart | Histogram | Picture


@dataclass(frozen=True)
class Section:
    """A part of the report. Every text is plain text."""

    title: str
    text: str
    blocks: Sequence[Block]


class Analyst(Protocol):
    """Seats, bots, scores, game length and draws are covered for every family already."""

    def figures(self, tally: Tally) -> dict[str, Any]:
        """More keys for the JSON. An Estimate at KEY, at any depth, also gives KEY_interval."""

    def measures(self, tally: Tally) -> Iterable[Measure]: ...

    def headlines(self, tally: Tally) -> Iterable[Measure]:
        """The one or two figures that stand beside mean score and turns in every summary."""

    def findings(self, tally: Tally) -> Iterable[Advice]:
        """In any order. Each must pass `Estimate.above` or `Estimate.below`."""

    def sections(self, tally: Tally) -> Iterable[Section]: ...

    def parts(self) -> Iterable[Part]:
        """All of the map that bears on play: with the same parts and rules, it is the same game."""
