"""What a family says about its bot games. The report, the JSON and `compare` are made from it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Protocol

from mapkit.play.statistics import Estimate, Rate
from mapkit.play.tally import Tally

# The weights from which a finding is worse than published boards are, and from which it is serious.
NOTABLE, SERIOUS = 0.25, 0.5

# A JSON Patch (RFC 6902).
Patch = list[dict[str, Any]]


@dataclass(frozen=True)
class Trial:
    """An edit that was played, and what it did to the figure that a finding rests on."""

    edit: str
    figure: str
    before: float
    after: float
    games: int
    helped: bool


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
    # The award or claiming rule that it is about.
    rule: str | None = None
    # The edits that were played for it, if that was asked for, and the one that helped most.
    trials: tuple[Trial, ...] = ()
    patch: Patch | None = None

    @property
    def grade(self) -> str:
        return "serious" if self.weight >= SERIOUS else "notable" if self.is_notable else "minor"

    @property
    def lead(self) -> str:
        """The word that its suggestion comes after."""
        return "No advice" if self.trials and not self.patch else "Try"

    @property
    def is_notable(self) -> bool:
        return self.weight >= NOTABLE

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"grade": self.grade}


@dataclass(frozen=True)
class Trait:
    """A figure of a map's profile, beside its range on so many published boards."""

    name: str
    label: str
    value: float | None
    published: tuple[float, float] | None
    boards: int
    # How to format its numbers.
    form: str
    # The standard error of a value that comes from games.
    error: float = 0.0

    @property
    def shown(self) -> str:
        return "–" if self.value is None else format(self.value, self.form)

    @property
    def range_shown(self) -> str:
        ends = dict.fromkeys(format(end, self.form) for end in self.published or ())
        return " to ".join(ends) or "–"

    @property
    def side(self) -> str:
        """Where it lies outside the range by more than noise or rounding, "below" or "above"."""
        if self.value is None or not self.published or self.shown in self.range_shown.split(" to "):
            return ""
        low, high = self.published[0] - 2 * self.error, self.published[1] + 2 * self.error
        return "below" if self.value < low else "above" if self.value > high else ""

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if key not in ("form", "error")}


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


class Yardstick(ABC):
    """What an analyst adds where published boards have been measured."""

    # A strong bot and a weak one, of which a few games show how much skill counts.
    mixed_table: tuple[str, str]
    # What the rules can give a seat that is behind.
    head_start: str

    @abstractmethod
    def profile(self, tally: Tally, mixed: Tally | None) -> Iterable[Trait]: ...

    @abstractmethod
    def profile_findings(self, tally: Tally, mixed: Tally | None) -> Iterable[Advice]: ...

    @abstractmethod
    def caveats(self, tally: Tally) -> Iterable[str]:
        """What the bots are blind to."""
