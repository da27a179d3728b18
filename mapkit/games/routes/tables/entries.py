"""What export and import agree on: the lists of a map, and when two names are one."""

import re
from typing import Any

from mapkit.documents.tables.cells import as_name, guarded, tidy
from mapkit.games.routes.tables.vocabulary import is_blank

# A city, a route or a ticket, as it stands in a map file.
Entry = dict[str, Any]
LISTS = ("cities", "routes", "countries", "districts", "bonus_lines", "tickets")


def folded(name: str) -> str:
    """Names that differ only in letter case, Unicode form or spaces are one name."""
    return as_name(name.casefold()).replace("’", "'")


def is_typable(name: str) -> bool:
    """Whether a cell that holds just this name is read as it, and not as a fault or as nothing."""
    same = tidy(guarded(name)) == as_name(name) == name and name.isprintable()
    return same and not (
        is_blank(name) or name.startswith(('"', '["')) or re.search("\ufffd|\\\\n", name)
    )
