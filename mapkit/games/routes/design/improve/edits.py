"""What an edit is, and whether a map can take it."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import jsonpatch
from jsonpointer import JsonPointerException

from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.findings.finding import pointer_to
from mapkit.documents.wording import counted, with_players
from mapkit.games.routes.checks.balance import CITY_ON_NO_TICKET
from mapkit.games.routes.design.proposal import Json, revised
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.play.analysis import Patch

# `improve` makes edits of the first three kinds; the others are for the designer to decide on.
Kind = Literal["routes", "tickets", "seats", "other"]
_FIGURES = re.compile(r"[0-9]+| ?[(].*[)]")


@dataclass(frozen=True)
class Edit:
    what: str
    kind: Kind
    # It finds its routes by their cities, since other edits may have moved them in the file.
    # The patch is empty where they are gone.
    patch_for: Callable[[LoadedRoutes], Patch]


def patched(data: Json, patch: Patch) -> Json:
    """A copy of a map's data with a finding's patch applied."""
    try:
        result: Json = jsonpatch.apply_patch(data, patch)
    except (jsonpatch.JsonPatchException, JsonPointerException, TypeError) as error:
        raise MapkitError("this edit no longer fits the map; playtest it again") from error
    return result


def edited(loaded: LoadedRoutes, edit: Edit) -> tuple[LoadedRoutes, Patch] | None:
    """None if `validate` would have anything new against the map."""
    patch = edit.patch_for(loaded)
    if not patch:
        return None
    try:
        changed = revised(loaded, patched(loaded.source.data, patch))
    except InvalidFile:
        return None
    return None if _complaints(changed) - _complaints(loaded) else (changed, patch)


def _complaints(loaded: LoadedRoutes) -> Counter[str]:
    """Without their figures and paths, which any edit may move."""
    return Counter(
        finding.code + _FIGURES.sub("", finding.message.partition(":")[0])
        for finding in loaded.findings
        if finding.severity != "note" or finding.code == CITY_ON_NO_TICKET.code
    )


def setting(loaded: LoadedRoutes, players: int, path: Sequence[str | int]) -> Any:
    """The value in force, or None."""
    value: Any = loaded.rules_json[players]
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def set_rule(loaded: LoadedRoutes, path: Sequence[str | int], value: Any) -> Patch:
    """Sets one value in the map's own rules, and leaves those beside it as they are."""
    keys, known, depth = ["rules", *path], loaded.source.data, 0
    while depth + 1 < len(keys) and isinstance(known.get(str(keys[depth])), dict):
        known, depth = known[str(keys[depth])], depth + 1
    for key in reversed(keys[depth + 1 :]):
        value = {key: value}
    return [{"op": "add", "path": pointer_to(tuple(keys[: depth + 1])), "value": value}]


def extra_cards(seat: int, players: int, cards: int) -> Edit:
    """The seat is counted from 1."""
    path = "seats", str(seat), "cards"

    def patch_for(loaded: LoadedRoutes) -> Patch:
        total = (setting(loaded, players, path) or 0) + cards
        return set_rule(loaded, ("by_players", str(players), *path), total)

    what = f"give seat {seat} {counted(cards, 'card')} more {with_players([players])}"
    return Edit(what, "seats", patch_for)
