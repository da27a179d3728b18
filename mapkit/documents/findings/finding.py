"""A check raises a fault at a path in a document; located in its file, that is a finding."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from mapkit.documents.wording import with_players

Severity = Literal["error", "warning", "note"]
JsonPath = tuple[str | int, ...]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "note")


@dataclass(frozen=True)
class Check:
    """One kind of problem. Its code is public and never changes."""

    code: str
    severity: Severity
    summary: str
    # True where the structure or the names are unsound, so that not even a draft can be used.
    stops_drafts: bool = False
    # What the verdict rests on besides the value that it points at, as key paths such as
    # "routes/length"; None is everything. Where one of these has a fault, the check keeps quiet.
    reads: tuple[str, ...] | None = None
    # True for an error that is only a warning where it holds for part of the game.
    softens: bool = False
    # True for an error at a setting that is only a warning where a shipped ruleset set it.
    softens_if_shipped: bool = False
    # True where a setting is just left unused, and no fault, once a later layer sets one in `also`.
    can_be_overruled: bool = False

    @property
    def can_be_ignored(self) -> bool:
        return self.severity != "error" or self.softens or self.softens_if_shipped

    def at(
        self,
        path: JsonPath,
        message: str,
        severity: Severity | None = None,
        *,
        also: Sequence[JsonPath] = (),
    ) -> "Fault":
        """A fault in a map. An `ignore` on one of the entries in `also` silences it too."""
        return Fault(self, path, message, severity or self.severity, also=tuple(also))

    def at_key(self, path: JsonPath, message: str) -> "Fault":
        """A fault in the name of the last key of `path`, and not in its value."""
        return Fault(self, path, message, self.severity, on_key=True)

    def in_rules(
        self,
        path: JsonPath,
        message: str,
        severity: Severity | None = None,
        *,
        also: Sequence[JsonPath] = (),
        players: int | None = None,
    ) -> "Fault":
        """A fault at a setting, reported in whichever file gave the setting its value.

        Where it clashes with the settings in `also`, the one that was set last takes the blame.
        """
        return Fault(self, path, message, severity or self.severity, True, tuple(also), players)


@dataclass(frozen=True)
class Fault:
    check: Check
    path: JsonPath
    message: str
    severity: Severity
    in_rules: bool = False
    also: tuple[JsonPath, ...] = ()
    players: int | None = None
    on_key: bool = False


@dataclass(frozen=True)
class Excerpt:
    """The source line of a finding, cut down if it is long, and the part of it to mark."""

    text: str = ""
    start: int = 0
    width: int = 1


@dataclass(frozen=True)
class Finding:
    """A problem at a place in a file. Lines and columns count from 1."""

    file: str
    line: int
    column: int
    pointer: str
    code: str
    severity: Severity
    message: str
    excerpt: Excerpt = field(default=Excerpt(), compare=False, repr=False)

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}"
        return f"{place}: {self.severity}: {self.message} [{self.code}]"

    def as_json(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "excerpt"}


def once_each(faults: Iterable[Fault]) -> list[Fault]:
    """A fault that holds at several player counts is told once, for the first of them."""
    first: dict[object, Fault] = {}
    for fault in faults:
        first.setdefault((fault.check, fault.path, fault.severity), fault)
    return list(first.values())


def once_for_all_counts(faults: dict[int, list[Fault]], all_counts: int) -> list[Fault]:
    """Each fault once, at the first count that has it, with the counts named if it is not all."""
    repeats: dict[object, dict[int, Fault]] = {}
    for count, found in faults.items():
        places: Counter[object] = Counter()
        for fault in found:
            place = (fault.check.code, fault.path, fault.severity)
            places[place] += 1
            repeats.setdefault((place, places[place]), {})[count] = fault
    merged = []
    for by_count in repeats.values():
        count, fault = next(iter(by_count.items()))
        some = f" ({with_players(by_count)})" if len(by_count) < all_counts else ""
        merged.append(replace(fault, message=fault.message + some, players=count))
    return merged


def pointer_to(path: JsonPath) -> str:
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in path)
