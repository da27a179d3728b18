"""Edits to what an award asks for and pays."""

import json
from typing import Any

from mapkit.documents.findings.finding import JsonPath, pointer_to
from mapkit.games.routes.design.improve.edits import Edit, set_rule, setting
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.rules.awards import AwardInForce


def payout_times(loaded: LoadedRoutes, players: int, award: AwardInForce, factor: float) -> Edit:
    if award.in_rules:
        payout = (award.award.payouts or ["none"])[:1] if award.is_own else []
        return rule_times(loaded, players, (*award.path, *payout), factor)
    entries, index = award.path
    key = "awards" if award.award.first else "points"
    old = loaded.source.data[entries][index][key]
    new = _scaled(old, factor)
    patch = [{"op": "replace", "path": pointer_to((*award.path, key)), "value": new}]
    what = f"let {award.name} pay {json.dumps(new)} in place of {json.dumps(old)}"
    return Edit(what, "other", lambda _: patch if new != old else [])


def rule_times(loaded: LoadedRoutes, players: int, path: JsonPath, factor: float) -> Edit:
    old = setting(loaded, players, path)
    return rule_to(loaded, players, path, old, _scaled(old, factor))


def rule_to(loaded: LoadedRoutes, players: int, path: JsonPath, old: Any, new: Any) -> Edit:
    """For this player count alone, where the counts differ in that setting."""
    here = setting(loaded, players, path)
    varies = any(setting(loaded, count, path) != here for count in loaded.player_counts)
    place = ("by_players", str(players), *path) if varies else path
    what = f"set {'.'.join(map(str, place))} to {json.dumps(new)} in place of {json.dumps(old)}"
    return Edit(what, "other", lambda loaded: set_rule(loaded, place, new) if new != old else [])


def _scaled(value: Any, factor: float) -> Any:
    """Every number in it; none but 0 becomes 0."""
    if isinstance(value, list):
        return [_scaled(each, factor) for each in value]
    if isinstance(value, dict):
        return {key: _scaled(each, factor) for key, each in value.items()}
    if isinstance(value, bool) or not isinstance(value, int) or not value:
        return value
    return round(value * factor) or value // abs(value)
