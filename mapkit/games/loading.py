"""From a file to a checked map."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mapkit.documents import inheritance, shipped
from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.names import suggestion
from mapkit.documents.source import Source
from mapkit.games.family import family_named
from mapkit.games.loaded import Loaded


def find_map(name: str | Path) -> Path:
    """A map is named by its file, its folder, or the name of a shipped example."""
    path = Path(name)
    if path.is_file():
        return path
    if (path / "map.json").is_file():
        return path / "map.json"
    examples = shipped.examples()
    if str(name) in examples:
        return examples[str(name)]
    raise MapkitError(f"{name}: no such map or example{suggestion(str(name), examples)}")


def load_map(
    name: str | Path, variants: Sequence[str] = (), *, draft: bool = False
) -> Loaded[Any, Any]:
    """Raises InvalidFile on any error; with `draft`, only where structure or names are unsound."""
    return load_source(Source.read(find_map(name)), variants, draft=draft)


def load_source(
    source: Source, variants: Sequence[str] = (), *, draft: bool = False
) -> Loaded[Any, Any]:
    family = family_named(source.data.get("game", shipped.default("game")))
    map = family.map_model.model_validate(source.data)
    ruleset = map.ruleset or shipped.default(f"{family.name} ruleset")
    layers = inheritance.ruleset_layers(ruleset, source, ("ruleset",))
    layers.append(inheritance.Layer(source, ("rules",), map.rules))
    offered = {
        name: parts[-1].data.get("description", "")
        for name, parts in inheritance.variants_of(layers).items()
    }
    layers = inheritance.with_variants(layers, variants)
    players = inheritance.resolve(layers)["players"]
    counts = range(players["min"], players["max"] + 1)
    resolved = {count: inheritance.resolve(layers, count) for count in counts}
    rules = {count: family.rules_model.model_validate(data) for count, data in resolved.items()}
    faults = list(family.check_map(map, rules))
    findings = tuple(source.locate(fault) for fault in faults)
    if any(f.severity == "error" and (f.check.stops_drafts or not draft) for f in faults):
        raise InvalidFile(findings)
    return Loaded(family, source, map, rules, resolved, tuple(variants), offered, findings)
