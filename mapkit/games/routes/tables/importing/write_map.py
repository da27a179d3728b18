"""Writes an import to its map file, whole or not at all."""

from collections.abc import Sequence
from pathlib import Path

from mapkit.documents.errors import MapkitError
from mapkit.documents.json.editing import save
from mapkit.documents.json.formatting import format_json
from mapkit.documents.json.source import Source
from mapkit.documents.paths import identities, identity
from mapkit.documents.schema.structure import checked
from mapkit.documents.writing import refuse_inputs, write_file
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.tables.importing.files.read_file import is_ours
from mapkit.games.routes.tables.importing.importer import import_map
from mapkit.games.routes.tables.importing.options import Imported, Options


def map_file(path: Path) -> Path:
    """A map is named by its file or by its folder."""
    if path.is_dir() or not (path.suffix or path.exists()):
        return path / "map.json"
    if path.suffix.lower() != ".json":
        raise MapkitError(f"{path}: a map is a .json file, or a folder that holds map.json")
    return path


def create_map(paths: Sequence[Path], target: Path, options: Options, force: bool) -> Imported:
    _refuse_own_source(paths, target)
    if target.exists() and not force:
        raise MapkitError(
            f"{target}: exists already; add --update to bring in the tables and keep the rest, "
            "or --force to replace it"
        )
    refuse_inputs([target], [Path(options.ruleset)] if options.ruleset else [])
    if {identity(target), identity(target.parent)} & identities(paths) and _holds_tables(target):
        raise MapkitError(f"{target}: is one of the files to import; write the map to another")
    imported = import_map(paths, target, options)
    write_file(target, format_json(imported.data))
    return imported


def update_map(paths: Sequence[Path], target: Path, options: Options) -> Imported:
    _refuse_own_source(paths, target)
    if not target.is_file():
        raise MapkitError(f"{target}: there is no map to update; leave out --update to make one")
    source = Source.read(target)
    # Only its structure must be sound: the tables may be what mends a name.
    checked(RouteMap, source)
    imported = import_map(paths, target, options, source.data)
    if imported.data != source.data:
        save(source, imported.data)
    return imported


def _refuse_own_source(paths: Sequence[Path], target: Path) -> None:
    if len(paths) == 1 and identity(target) in identities(paths):
        raise MapkitError(f"{target}: is the file to import; write the map to another")


def _holds_tables(target: Path) -> bool:
    """A map from an earlier import may lie among its tables, and is none of them."""
    try:
        data = Source.read(target, tolerant=True).data
    except MapkitError:
        return False
    return isinstance(data, list | dict) and not is_ours(data) and "ruleset" not in data
