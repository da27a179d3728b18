"""From a file to a checked map."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from mapkit.documents import shipped
from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.json.source import Source
from mapkit.documents.names import suggestion
from mapkit.documents.paths import LINK_LOOP, is_file, is_folder, is_link_loop
from mapkit.maps.family import Loaded
from mapkit.maps.validation.rule_layers import InForce
from mapkit.maps.validation.run import Validation


def find_map(name: str | Path) -> Path:
    """A map is named by its file, its folder, or the name of a shipped example."""
    return _find(name, shipped.examples(), "map or example")


def find_map_or_ruleset(name: str | Path) -> Path:
    """Where an example and a ruleset share a name, the example has that ruleset's rules."""
    return _find(name, shipped.rulesets() | shipped.examples(), "map, example or ruleset")


def load_map(
    name: str | Path, variants: Sequence[str] = (), *, draft: bool = False
) -> Loaded[Any, Any]:
    """Raises InvalidFile on any error; with `draft`, only where structure or names are unsound."""
    return load_source(Source.read(find_map(name), tolerant=True), variants, draft=draft)


def load_source(
    source: Source, variants: Sequence[str] = (), *, draft: bool = False
) -> Loaded[Any, Any]:
    return load_validated(Validation(source), variants, draft=draft)


def load_validated(
    validation: Validation, variants: Sequence[str] = (), *, draft: bool = False
) -> Loaded[Any, Any]:
    source = validation.source
    if validation.is_ruleset:
        raise MapkitError(f'{source.path}: is a ruleset; name it as the "ruleset" of a map')
    rules = rules_in_force(validation, variants, draft=draft)
    return Loaded(
        validation.family,
        source,
        validation.map,
        rules.rules,
        rules.settings,
        tuple(variants),
        validation.offered_variants,
        tuple(validation.log.findings),
        tuple(layer.source.path for layer in (validation.layers or [])[:-1]),
    )


def rules_in_force(validation: Validation, variants: Sequence[str], *, draft: bool) -> InForce:
    log = validation.log
    # In a broken file, an unknown variant is more likely an effect than a cause.
    rules = validation.check(variants if log.sound else ())
    if rules is None or not log.sound or (log.has_errors and not draft):
        raise InvalidFile(log.findings)
    return rules


def _find(name: str | Path, named: Mapping[str, Path], kind: str) -> Path:
    path = Path(name)
    if is_file(path / "map.json"):
        return path / "map.json"
    if is_file(path):
        return path
    if str(name) in named:
        return named[str(name)]
    for tried in (path, path / "map.json"):
        if is_link_loop(tried):
            raise MapkitError(f"{tried}: cannot be read: {LINK_LOOP}")
    if is_folder(path):
        raise MapkitError(f"{name}: the folder has no map.json")
    raise MapkitError(f"{name}: no such {kind}{suggestion(str(name), named)}")
