"""mapkit's JSON style: one city, route or ticket a line, so that diffs stay small."""

import json
from typing import Any

_WIDTH = 100


def format_json(data: Any) -> str:
    return _block(data, 0) + "\n"


def format_value(value: Any) -> str:
    """A value as it is written under a key, before it is indented."""
    return _block(value, 1).replace("\n  ", "\n")


def one_line(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _block(value: Any, depth: int) -> str:
    indent = "  " * depth
    if not isinstance(value, dict | list) or not value or _stays_on_one_line(value, depth):
        return one_line(value)
    if isinstance(value, list):
        lines, brackets = [one_line(entry) for entry in value], "[]"
    else:
        lines = [f"{one_line(key)}: {_block(entry, depth + 1)}" for key, entry in value.items()]
        brackets = "{}"
    body = ",\n".join(f"{indent}  {line}" for line in lines)
    return f"{brackets[0]}\n{body}\n{indent}{brackets[1]}"


def _stays_on_one_line(value: dict[str, Any] | list[Any], depth: int) -> bool:
    holds_entries = isinstance(value, list) and any(isinstance(entry, dict) for entry in value)
    return depth > 0 and not holds_entries and len(one_line(value)) + 20 + 2 * depth <= _WIDTH
