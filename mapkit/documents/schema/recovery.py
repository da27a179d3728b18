"""Patches a file's faulty values, so that the rest of it can be checked in the same run."""

from collections.abc import Iterable
from copy import deepcopy
from typing import Any

from mapkit.documents.findings.finding import Fault, JsonPath
from mapkit.documents.model import STAND_IN
from mapkit.documents.schema.from_models import Schema, inner_schema, types_of
from mapkit.documents.schema.structure import Inspection, Structure


class Damage:
    """The values that were patched. A fault that could stem from a patch is not shown."""

    def __init__(self) -> None:
        self._paths: set[JsonPath] = set()
        self._holders: set[JsonPath] = set()
        self._keys: set[str] = set()

    def add(self, paths: Iterable[JsonPath]) -> None:
        for path in paths:
            self._paths.add(path)
            self._holders.update(path[:depth] for depth in range(2, len(path)))
            self._keys.add("".join(f"{step}/" for step in path if isinstance(step, str)))

    def explains(self, fault: Fault) -> bool:
        if not self._paths:
            return False
        if fault.check.reads is None:
            return any(not key.startswith("print/") for key in self._keys)
        paths = [("rules", *path) for path in (fault.path, *fault.also)]
        return any(map(self._touches, paths if fault.in_rules else [fault.path])) or any(
            key.startswith(f"{read}/") or read.startswith(key)
            for read in fault.check.reads
            for key in self._keys
        )

    def _touches(self, path: JsonPath) -> bool:
        return path in self._holders or any(
            path[: depth + 1] in self._paths for depth in range(len(path))
        )


def recovered(data: Any, structure: Structure, found: Inspection) -> Any:
    """`data` with misspelt keys put right, and each faulty value dropped or stood in for."""
    if not found.damaged:
        return data
    if not found.whole:
        return {}
    data = deepcopy(data)
    # The deepest come first, while the way to them is still there.
    for path in sorted(found.damaged, key=len, reverse=True):
        if not path:
            continue
        holder, schema = data, structure.schema
        for step in path[:-1]:
            holder, schema = holder[step], inner_schema(schema, step)
        if (meant := found.misspelt.get(path)) is None:
            _patch(holder, schema, path[-1])
            continue
        holder[meant] = holder.pop(path[-1])
        if not structure.accepts(holder[meant], inner_schema(schema, meant)):
            _patch(holder, schema, meant)
            found.damaged[(*path[:-1], meant)] = None
    return data


def _patch(holder: Any, schema: Schema, step: str | int) -> None:
    if isinstance(step, int) or step in schema.get("required", ()):
        holder[step] = _stand_in(inner_schema(schema, step))
    else:
        holder.pop(step, None)


def _stand_in(schema: Schema) -> Any:
    """The least value that a schema allows."""
    if "const" in schema or "enum" in schema:
        return schema.get("enum", [schema.get("const")])[0]
    match types_of(schema):
        case ["object", *_]:
            return {key: _stand_in(inner_schema(schema, key)) for key in schema.get("required", ())}
        case ["array", *_]:
            return [
                _stand_in(inner_schema(schema, index)) for index in range(schema.get("minItems", 0))
            ]
        case ["integer" | "number", *_]:
            return max(schema.get("minimum", 0), 0)
        case ["boolean", *_]:
            return False
    return STAND_IN
