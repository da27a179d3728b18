"""The rules in force, as one ruleset that inherits nothing, and as a table to read."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from mapkit.documents import limits
from mapkit.documents.findings.finding import Finding
from mapkit.documents.json.formatting import one_line
from mapkit.documents.json.source import Source
from mapkit.documents.model import Settings, in_language
from mapkit.documents.rulesets import inheritance
from mapkit.documents.rulesets.inheritance import Layer
from mapkit.documents.wording import with_players
from mapkit.maps.load import rules_in_force
from mapkit.maps.validation import rule_layers
from mapkit.maps.validation.run import Validation

Json = dict[str, Any]


@dataclass(frozen=True)
class RulesSummary:
    ruleset: Json
    # The settings for each player count, with their defaults filled in.
    settings: dict[int, Json]
    # The names of the files that the rules come from, the oldest ancestor first.
    sources: list[str]
    findings: list[Finding]

    def rows(self) -> Iterator[tuple[str, str]]:
        """Each setting with its value; one that depends on the player count has several rows."""
        flat = {count: dict(_flattened(settings)) for count, settings in self.settings.items()}
        for key in dict.fromkeys(key for values in flat.values() for key in values):
            counts: dict[str, list[int]] = {}
            for count, values in flat.items():
                counts.setdefault(values.get(key, "none"), []).append(count)
            if len(counts) == 1:
                yield key, next(iter(counts))
            else:
                yield key, "; ".join(f"{value} {with_players(n)}" for value, n in counts.items())


def summarise_rules(path: Path, variants: Sequence[str]) -> RulesSummary:
    validation = Validation(Source.read(path, tolerant=True))
    rules = rules_in_force(validation, variants, draft=True)
    source, settings = validation.source, _dumped(rules)
    heading = {"format": limits.FORMAT, "game": validation.family.name}
    heading["name"] = source.data.get("name", path.stem)
    ruleset = heading | _layer_from([], settings, source)
    offered = {}
    for name, description in validation.offered_variants.items():
        varied = rule_layers.in_force(
            inheritance.with_variants(rules.layers, [name]), validation.family
        )
        if name not in variants and varied.complete:
            changes = _layer_from([Layer(source, (), ruleset)], _dumped(varied), source)
            offered[name] = {"description": description} | changes
    sources = [
        layer.source.path.stem if layer.is_shipped else str(layer.source.path)
        for layer in validation.layers or ()
        if layer.data
    ]
    ruleset |= {"variants": offered} if offered else {}
    return RulesSummary(ruleset, settings, sources, validation.log.findings)


def _dumped(rules: rule_layers.InForce) -> dict[int, Json]:
    return {count: _settings_json(settings) for count, settings in rules.rules.items()}


def _settings_json(settings: Settings) -> Json:
    dump = partial(settings.model_dump, mode="json", by_alias=True, exclude_none=True)
    return dump() | dump(include=set(settings.named_rules), exclude_defaults=True)


def _layer_from(base: list[Layer], wanted: Mapping[int, Json], source: Source) -> Json:
    """The layer that turns `base` into the wanted settings at each player count."""
    lowest = min(wanted)
    layer = _difference(inheritance.resolve(base, lowest), wanted[lowest])
    layers = [*base, Layer(source, (), layer)]
    by_players = {
        str(count): changes
        for count, settings in wanted.items()
        if (changes := _difference(inheritance.resolve(layers, count), settings))
    }
    return layer | {"by_players": by_players} if by_players else layer


def _difference(old: Json, new: Json) -> Json:
    changes: Json = dict.fromkeys(key for key in old if key not in new)
    for key, value in new.items():
        if key not in old or old[key] != value:
            both_objects = isinstance(value, dict) and isinstance(old.get(key), dict)
            changes[key] = _difference(old[key], value) if both_objects else value
    return changes


def _flattened(settings: Json, prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in settings.items():
        if isinstance(value, dict) and isinstance(value.get("en"), str):
            yield prefix + key, in_language(value, "en")
        elif isinstance(value, dict) and not _is_table(value):
            yield from _flattened(value, f"{prefix}{key}.")
        elif isinstance(value, dict):
            yield prefix + key, ", ".join(f"{name}: {number}" for name, number in value.items())
        else:
            yield prefix + key, value if isinstance(value, str) else one_line(value)


def _is_table(value: Json) -> bool:
    """Many numbers by name, such as the points by length, read best on one line."""
    return len(value) > 3 and all(type(entry) is int for entry in value.values())
