"""The figures of a playtest as JSON, and requirements on them."""

import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import isfinite
from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.documents.names import plain, suggestion
from mapkit.play.statistics import Estimate

_DECIMALS = 6
_TESTS: dict[str, Callable[[float, float], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
_REQUIREMENT = re.compile(r"(.*[^<>=!])(>=|<=|==|!=|>|<|=)([^<>=]+)", re.DOTALL)
_STEP = re.compile(r"\.?\s*([^.\[\]]+)|\[([^\]]*)\]")


def as_json(data: Any) -> Any:
    """An Estimate at KEY becomes a number there, with its 95% interval at KEY_interval."""
    if isinstance(data, dict):
        figures = {}
        for key, value in data.items():
            figures[key] = as_json(value)
            if isinstance(value, Estimate):
                known = value.count and isfinite(value.error)
                figures[f"{key}_interval"] = as_json(value.bounds()) if known else None
        return figures
    if isinstance(data, list | tuple):
        return [as_json(value) for value in data]
    if isinstance(data, Estimate):
        return as_json(data.value) if data.count else None
    return round(data, _DECIMALS) + 0.0 if isinstance(data, float) else data


class BadRequirement(MapkitError):
    """A requirement cannot be read, or names no figure."""


@dataclass(frozen=True)
class Requirement:
    """Such as `ticket_completion>=0.8`, `seats[0].win_rate<0.3` or `routes[*].claim_rate>0`."""

    text: str
    steps: tuple[str, ...]
    test: str
    limit: float

    @classmethod
    def parse(cls, text: str) -> "Requirement":
        match = _REQUIREMENT.fullmatch(text.strip())
        path = match[1].strip() if match else ""
        if not match or not path or _STEP.sub("", path):
            raise BadRequirement(f'"{text}" is not of the form ticket_completion>=0.8')
        steps = tuple((key or entry).strip() for key, entry in _STEP.findall(path))
        number = match[3].strip()
        try:
            limit = float(number.removesuffix("%")) / (100 if number.endswith("%") else 1)
        except ValueError:
            limit = float("nan")
        if not isfinite(limit):
            raise BadRequirement(f'"{text}": "{number}" is not a number')
        return cls(text.strip(), steps, match[2], limit)

    def failures(self, figures: dict[str, Any]) -> list[str]:
        """What falls short. Entries with no value are passed over, unless none has one."""
        found = list(self._reach(figures, self.steps, ""))
        known = [(place, value) for place, value in found if value is not None]
        if found and not known:
            return [f"{found[0][0]} has no value in these games"]
        holds = _TESTS[self.test]
        return [f"{place} is {value:g}" for place, value in known if not holds(value, self.limit)]

    def _reach(
        self, data: Any, steps: tuple[str, ...], place: str
    ) -> Iterator[tuple[str, float | None]]:
        if data is None or (not steps and isinstance(data, int | float)):
            yield place, data
        elif isinstance(data, list) and steps:
            entries, rest = self._entries(data, steps, place)
            for label, entry in entries:
                yield from self._reach(entry, rest, f"{place}[{label}]")
        elif isinstance(data, dict) and steps:
            if steps[0] != "*" and steps[0] not in data:
                keys = [key for key in data if not key.endswith("_interval")]
                hint = suggestion(steps[0], keys) or f"; the figures are {', '.join(keys)}"
                raise BadRequirement(f'"{self.text}": no figure is named "{steps[0]}"{hint}')
            for key in data if steps[0] == "*" else steps[:1]:
                yield from self._reach(data[key], steps[1:], f"{place}.{key}".lstrip("."))
        else:
            problem = f'has no "{steps[0]}"' if steps else "is not a number"
            raise BadRequirement(f'"{self.text}": {place} {problem}')

    def _entries(
        self, entries: list[Any], steps: tuple[str, ...], place: str
    ) -> tuple[list[tuple[str, Any]], tuple[str, ...]]:
        """The entries that the next step picks, by place or by name, and the steps left."""
        step = steps[0]
        named = [(_names(entry) or [str(index)], entry) for index, entry in enumerate(entries)]
        every = [(names[0], entry) for names, entry in named]
        if step == "*":
            return every, steps[1:]
        if re.fullmatch(r"-?[0-9]{1,9}", step) and -len(entries) <= int(step) < len(entries):
            return [(step, entries[int(step)])], steps[1:]
        picked = [(names[0], entry) for names, entry in named if plain(step) in map(plain, names)]
        if picked:
            return picked, steps[1:]
        if any(isinstance(entry, dict) and step in entry for entry in entries):
            return every, steps
        hint = suggestion(step, [label for label, _ in every])
        raise BadRequirement(f'"{self.text}": {place} has no entry "{step}"{hint}')


def _names(entry: Any) -> list[str]:
    if not isinstance(entry, dict):
        return []
    if "from" in entry and "to" in entry:
        return [f"{entry['from']}-{entry['to']}", f"{entry['to']}-{entry['from']}"]
    return [str(entry["name"])] if "name" in entry else []
