"""Small pieces of English for messages."""

import json
import re
from collections.abc import Iterable
from typing import Any

_LONGEST_VALUE = 60
# Controls, lone surrogates, and the marks that break a line or turn its direction.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """A user's text, of the same length, that cannot steer a terminal or fail to encode."""
    return _UNPRINTABLE.sub("\ufffd", text)


def shown(value: Any) -> str:
    """A value as it is written in JSON, cut short if it is long."""
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _LONGEST_VALUE else text[: _LONGEST_VALUE - 1] + "…"


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], joint: str = "and", most: int | None = None) -> str:
    words = [str(item) for item in items]
    if most is not None and len(words) > most:
        words[most:] = [f"{len(words) - most:,} more"]
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def with_players(counts: Iterable[int]) -> str:
    numbers = listed(counts, "or")
    return "with 1 player" if numbers == "1" else f"with {numbers} players"
