"""How a route, a ticket or a bonus line is named after its stops."""

from collections.abc import Sequence

# For print. Messages and records have a hyphen, which anyone can type and search for.
DASH = "–"
WIDE_DASH = " – "


def way_name(*stops: str | Sequence[str], dash: str = "-") -> str:
    """A stop that is a list is a choice of ends."""
    slash = " / " if dash == WIDE_DASH else "/"
    return dash.join(stop if isinstance(stop, str) else slash.join(stop) for stop in stops)
