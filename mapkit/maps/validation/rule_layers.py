"""The rules of a map or a ruleset: every layer read and checked, then merged."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import islice, tee
from typing import Any

from mapkit.documents import limits
from mapkit.documents.errors import InvalidFile
from mapkit.documents.findings.common_checks import PLAYER_RANGE, WRONG_RULESET
from mapkit.documents.findings.finding import Fault, JsonPath
from mapkit.documents.json.source import Source
from mapkit.documents.model import Players
from mapkit.documents.rulesets import inheritance
from mapkit.documents.rulesets.extends import ancestors
from mapkit.documents.rulesets.inheritance import Layer
from mapkit.documents.schema.recovery import recovered
from mapkit.documents.schema.structure import Inspection, Structure, built
from mapkit.maps.detect import family_of, is_ruleset
from mapkit.maps.family import Family
from mapkit.maps.schemas import ruleset_schema, settings_schema
from mapkit.maps.validation.findings_log import FindingsLog


@dataclass(frozen=True)
class InForce:
    """The merged settings for each player count, or the faults that stand in their way."""

    layers: Sequence[Layer]
    settings: dict[int, dict[str, Any]]
    rules: dict[int, Any]
    faults: dict[int, list[Fault]]

    @property
    def complete(self) -> bool:
        return not self.faults


def own_layer(source: Source, family: Family[Any, Any], log: FindingsLog) -> Layer:
    """One ruleset file, with the faults in its text and structure reported and left out."""
    data, found = _inspected(source, family)
    log.add_errors([*source.flaws, *map(source.locate, found.faults)])
    note_damage([*found.damaged, *source.repeated_keys], log)
    return Layer(source, (), data)


def inherited_layers(
    source: Source, key: str, name: object, family: Family[Any, Any], log: FindingsLog
) -> list[Layer] | None:
    """The ruleset called `name` and its ancestors, the oldest first; None if one is lost."""
    layers: list[Layer] = []
    try:
        for parent in ancestors(source, key, name, lambda _: layers[0].data.get("extends")):
            _refuse_stranger(parent, family, source, key)
            layers.insert(0, own_layer(parent, family, log))
            source, key = parent, "extends"
    except InvalidFile as error:
        log.add_errors(error.findings)
        log.damage.add([("rules",)])
        return None
    return layers


def note_damage(paths: Iterable[JsonPath], log: FindingsLog) -> None:
    """Mark the settings behind some faulty places in a layer, whichever count or variant."""
    for path in paths:
        while len(path) > 2 and path[0] in ("variants", "by_players"):
            path = path[2:]
        log.damage.add([("rules",) if path == ("extends",) else ("rules", *path)])


def in_force(layers: Sequence[Layer], family: Family[Any, Any], map: Any = None) -> InForce:
    base = inheritance.resolve(layers)
    players = built(Players, base.get("players"))
    if isinstance(players, list):
        return InForce(layers, {}, {}, {0: _gaps(base, family)})
    if players.min > players.max:
        message = f'"min" is {players.min} and "max" is {players.max}; lower "min" or raise "max"'
        fault = PLAYER_RANGE.in_rules(("players", "min"), message, also=[("players", "max")])
        return InForce(layers, {}, {}, {0: [fault]})
    counts = range(players.min, players.max + 1)
    settings = {count: inheritance.resolve(layers, count) for count in counts}
    if map is not None:
        for count, choices in zip(counts, tee(_every_choice(layers), len(counts)), strict=True):
            settings[count] = family.settings_for(map, settings[count], choices)
    rules = {count: built(family.rules_model, data) for count, data in settings.items()}
    faults = {
        count: _gaps(settings[count], family) or [_in_rules(fault) for fault in result]
        for count, result in rules.items()
        if isinstance(result, list)
    }
    return InForce(layers, settings, rules, faults)


def _every_choice(layers: Sequence[Layer]) -> Iterator[dict[str, Any]]:
    """The settings at each player count, with no variant and with each one alone."""
    # The rulebook's prose bears on no other setting, and is most of the work of merging.
    base = [
        replace(layer, data={key: value for key, value in layer.data.items() if key != "rulebook"})
        for layer in layers
        if "variants" not in layer.path
    ]
    for parts in islice([[], *inheritance.variants_of(base).values()], limits.VARIANTS + 1):
        chosen = [*base, *parts]
        counts = {key for layer in chosen for key in layer.data.get("by_players") or ()}
        for count in (None, *(int(key) for key in counts if key.isdecimal())):
            yield inheritance.resolve(chosen, count)


def _gaps(settings: dict[str, Any], family: Family[Any, Any]) -> list[Fault]:
    """What only shows once the layers are merged: a setting that none of them gives."""
    found = _settings_structure(family).inspect(settings)
    missing = [path for path in found.damaged if len(path) == 1 and path[0] not in settings]
    faults = [
        _in_rules(fault, path) for path, fault in zip(found.damaged, found.faults, strict=True)
    ]
    if len(missing) < 2:
        return faults
    keys = ", ".join(f'"{path[0]}"' for path in missing)
    message = f'the rules lack {keys}; add them, or inherit them with "extends"'
    first = next(fault for fault in faults if fault.path in missing)
    together = first.check.in_rules(missing[0], message, also=missing[1:])
    return [together, *(fault for fault in faults if fault.path not in missing)]


def _in_rules(fault: Fault, path: JsonPath | None = None) -> Fault:
    message = fault.message.replace("the file needs", "the rules need", 1)
    return fault.check.in_rules(path or fault.path, message)


def _refuse_stranger(parent: Source, family: Family[Any, Any], child: Source, key: str) -> None:
    own = family_of(parent)
    if "game" in parent.data and own is not family:
        message = f'this ruleset is for "{own.name}" games, not "{family.name}"; choose another'
    elif "ruleset" in parent.data or (len(parent.data) > 4 and not is_ruleset(parent.data, family)):
        message = "this names a map, and not a ruleset; move the rules to a file of their own"
    else:
        return
    raise InvalidFile([child.locate(WRONG_RULESET.at((key,), message))])


@lru_cache(maxsize=32)
def _inspected(source: Source, family: Family[Any, Any]) -> tuple[dict[str, Any], Inspection]:
    structure = _ruleset_structure(family)
    structure.refuse_crowded(source)
    found = structure.inspect(source.data)
    return recovered(source.data, structure, found), found


@cache
def _ruleset_structure(family: Family[Any, Any]) -> Structure:
    return Structure(ruleset_schema(family))


@cache
def _settings_structure(family: Family[Any, Any]) -> Structure:
    return Structure(settings_schema(family))
