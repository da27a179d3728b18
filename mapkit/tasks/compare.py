"""Compares two versions of a map of any family."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.maps.family import Loaded
from mapkit.maps.simulate import Plan, simulate_together
from mapkit.play.analysis import Part
from mapkit.play.comparison import Comparison, Difference, differences, rule_parts

AnyMap = Loaded[Any, Any]


def compare(before: AnyMap, after: AnyMap, players: int | None = None, **plan: Any) -> Comparison:
    """Play both versions equally often; the keywords are those of `simulate`.

    By default the most players take part, or the most whose rules differ where only some do.
    """
    if before.family is not after.family:
        raise MapkitError(
            f'{before.source.path} is a "{before.family.name}" game and {after.source.path} '
            f'a "{after.family.name}" game, so they cannot be compared'
        )
    counts = [count for count in before.player_counts if count in after.player_counts]
    if not counts:
        raise MapkitError(f"{before.source.path} and {after.source.path} share no player count")
    rules = {count: differences(_rules(before, count), _rules(after, count)) for count in counts}
    if players is None:
        players = max(counts, key=lambda count: (bool(rules[count]), count))
    old, new = simulate_together([(before, players), (after, players)], Plan(**plan))
    edits = differences(old.analyst.parts(), new.analyst.parts())
    return Comparison(edits + _merged(rules), old, new)


def _rules(loaded: AnyMap, players: int) -> list[Part]:
    # From the model, so that spelling out a default is no difference.
    settings = loaded.rules[players].model_dump(mode="json", by_alias=True, exclude={"rulebook"})
    return list(rule_parts(settings))


def _merged(rules: dict[int, list[Difference]]) -> list[Difference]:
    """Each difference once, with its player counts unless it holds for all."""
    counts = defaultdict(list)
    for count, found in rules.items():
        for difference in found:
            counts[difference].append(str(count))
    return [
        difference
        if len(some) == len(rules)
        else replace(difference, name=f"{difference.name} with {', '.join(some)} players")
        for difference, some in counts.items()
    ]
