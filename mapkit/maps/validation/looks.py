"""What `validate` says of a map's theme and pictures. None of it stops a game being played."""

from collections.abc import Iterator
from typing import Any

from mapkit.documents.errors import InvalidFile
from mapkit.documents.findings.finding import Finding
from mapkit.documents.json.source import Source
from mapkit.documents.model import is_remark
from mapkit.documents.named_files import named_files, named_pictures
from mapkit.maps.validation.findings_log import FindingsLog
from mapkit.paper.theme.model import Theme
from mapkit.paper.theme.reading import HEADING, shipped_themes, theme_in, theme_named_in

# Maps and rulesets have these keys too, but never with a text as the value.
_SHARED_KEYS = ("cities", "cards", "rulebook", "tiles", "columns")


def is_theme(data: Any) -> bool:
    """Whether more of a file speaks for its being a theme than against."""
    if not isinstance(data, dict):
        return False
    if "theme.schema" in str(data.get("$schema")) or data.get("extends") in list(shipped_themes()):
        return True
    keys = [key for key in data if key not in HEADING and not is_remark(key)]
    signs = [
        isinstance(data[key], str) if key in _SHARED_KEYS else not isinstance(data[key], list)
        for key in keys
        if key in Theme.model_fields
    ]
    return 2 * sum(signs) > len(keys)


def theme_findings(source: Source) -> list[Finding]:
    try:
        theme_in(source)
    except InvalidFile as error:
        return error.findings
    return []


def looks_findings(source: Source, map: Any, log: FindingsLog) -> Iterator[Finding]:
    if map is None:
        return
    if theme := dict(named_files(source.data)).get(("print", "theme")):
        try:
            theme_named_in(source, theme)
        except InvalidFile as error:
            yield from error.findings
    if log.sound and any(named_pictures(source.data)):
        # Imported here, as most maps have no pictures, and the readers take time to load.
        from mapkit.paper.coarse_pictures import coarse_pictures

        faults = coarse_pictures(source.data, map.print, source.folder)
        yield from (source.locate(fault) for fault in faults if log.shows(fault))
