"""A map's own `rules`, which state only how it differs from its ruleset. They may be faulty."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from mapkit.documents import limits
from mapkit.documents.errors import MapkitError
from mapkit.documents.json.values import Json, Steps, put, value_at
from mapkit.documents.rulesets.inheritance import Layer, resolve
from mapkit.documents.wording import listed, shown
from mapkit.games.routes.cookbook import marks_wanted, recipes
from mapkit.games.routes.family import FAMILY
from mapkit.games.routes.model.rules import RouteRules
from mapkit.maps.schemas import settings_schema

_COUNTS = range(1, limits.PLAYERS + 1)


class MapRules:
    """With no player count, a method is about all of them. It changes `data` in place."""

    def __init__(self, data: Json, layers: Sequence[Layer]) -> None:
        self._data, self._layers = data, layers

    def in_force(self, players: int | None = None) -> Json:
        """As typed, so that one wrong value hides none of the others."""
        return self._resolved(self._own_counts(), players)

    def player_counts(self) -> list[int]:
        low, high = (value_at(self.in_force(), ["players", end]) for end in ("min", "max"))
        low, high = low if low in _COUNTS else 1, high if high in _COUNTS else limits.PLAYERS
        return [count for count in _COUNTS if low <= count <= high]

    def can_be_off(self, path: Steps) -> bool:
        return _is_entry(path) or "null" in _schema_at(path).get("type", ())

    def set(self, path: Steps, value: Any, players: int | None) -> None:
        for count in () if players else self._own_counts():
            self.unset(_place(path, count))
        if all(value == value_at(rules, path) for rules in self._inherited(players)):
            self.unset(_place(path, players))
        else:
            put(self._data, _place(path, players), value)

    def reset(self, path: Steps, players: int | None, must_stay: bool = False) -> None:
        """`must_stay` refuses to let an entry of a table go for want of a value."""
        is_required = path[-1] in _schema_at(path[:-1]).get("required", ())
        is_needed = is_required or (must_stay and _is_entry(path))
        if is_needed and any(value_at(rules, path) is None for rules in self._inherited(players)):
            raise MapkitError(f"{shown(path[-1])} needs a value, as the ruleset gives it none")
        for count in [players] if players else [*self._own_counts(), None]:
            self.unset(_place(path, count))

    def unset(self, place: Steps) -> None:
        """Take out a key, and the objects that held nothing else and mean nothing when empty."""
        holder = value_at(self._data, place[:-1])
        if not isinstance(holder, dict) or place[-1] not in holder:
            return
        del holder[place[-1]]
        if not holder and place[:-1] and not self._is_only_mention(place[:-1]):
            self.unset(place[:-1])

    def add_recipe(self, wish: str) -> list[str]:
        """Its rules alone, as the rest names another map's cities. Says what is left to do."""
        recipe = next((each for each in recipes() if each.wish == wish), None)
        if recipe is None or not recipe.suits_any_map:
            raise MapkitError(f"the cookbook has no such rule as {shown(wish)}")
        rules, known = recipe.adds["rules"], self.in_force()
        taken = [
            shown(name)
            for section in RouteRules.named_rules
            for name in rules.get(section, ())
            if value_at(known, [section, name]) is not None
        ]
        if taken:
            raise MapkitError(f"the rules have {listed(dict.fromkeys(taken))} already")
        for path, value in _leaves(rules, []):
            self.set(path, value, None)
        return marks_wanted(recipe)

    def _is_only_mention(self, place: Steps) -> bool:
        """Whether an empty object is all that keeps a special cost or such a block in being."""
        is_for_count = place[1:2] == ["by_players"]
        path = place[3 if is_for_count else 1 :]
        if not path or not self.can_be_off(path):
            return False
        players = int(place[2]) if is_for_count and str(place[2]).isdecimal() else None
        return any(value_at(rules, path) is None for rules in self._inherited(players))

    def _inherited(self, players: int | None) -> list[Json]:
        """What would hold without the map's own settings, or without those for one count."""
        if players:
            return [self._resolved({}, players)]
        return [resolve(self._layers[:-1], count) for count in self.player_counts() or _COUNTS]

    def _own_counts(self) -> Json:
        own = value_at(self._data, ["rules", "by_players"])
        return dict(own) if isinstance(own, dict) else {}

    def _resolved(self, by_players: Json, players: int | None) -> Json:
        if not self._layers:
            return {}
        *parents, own = self._layers
        typed = self._data["rules"] if isinstance(self._data.get("rules"), dict) else {}
        withdrawn = typed.get("by_players", {}) is None
        data = typed | {"by_players": None if withdrawn else by_players}
        return resolve([*parents, replace(own, data=data)], players)


def _place(path: Steps, players: int | str | None) -> Steps:
    return ["rules", *(["by_players", str(players)] if players else []), *path]


def _schema_at(path: Steps) -> Json:
    schema: Json = settings_schema(FAMILY)
    for step in path:
        schema = schema.get("properties", {}).get(step) or schema.get("additionalProperties") or {}
    return schema


def _is_entry(path: Steps) -> bool:
    """Whether its key is one that the designer chose."""
    return "properties" not in _schema_at(path[:-1])


def _leaves(value: Any, path: Steps) -> Iterator[tuple[Steps, Any]]:
    if isinstance(value, dict) and value:
        for key, inner in value.items():
            yield from _leaves(inner, [*path, key])
    else:
        yield path, value
