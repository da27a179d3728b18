"""What can be made of one version of the map's text, however broken it is."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.findings.finding import Finding
from mapkit.documents.json.source import Source
from mapkit.documents.wording import printable
from mapkit.maps.family import Loaded
from mapkit.maps.load import load_source
from mapkit.maps.validation.run import Validation
from mapkit.maps.validation.validate import findings_of
from mapkit.paper.pictures import Bitmap, read_picture
from mapkit.studio.drawable_part import DrawablePart, pruned
from mapkit.studio.folder_guard import confined


class ParsedMap:
    def __init__(self, text: str, path: Path) -> None:
        self.text, self.path = text, path
        # As it was typed, and without what leads outside the folder. None if no data can be had.
        self.source: Source | None = None
        self._confined: Source | None = None
        try:
            self.source = Source.parse(text, path, tolerant=True)
            self._confined, self._refusals = confined(self.source)
        except InvalidFile as error:
            self._refusals = error.findings

    @cached_property
    def findings(self) -> list[Finding]:
        if self.validation is None:
            return [*self._refusals, *(findings_of(self._confined) if self._confined else ())]
        self.validation.check_everything()
        return [*self._refusals, *self.validation.log.findings]

    @cached_property
    def validation(self) -> Validation | None:
        with suppress(InvalidFile):
            return Validation(self._confined) if self._confined else None
        return None

    @property
    def is_editable(self) -> bool:
        """Whether forms can change the text. They would lose a comment, or a repeated key."""
        source = self.source
        return source is not None and not source.flaws and isinstance(source.data, dict)

    def load(self, variant: str | None = None, *, draft: bool = False) -> Loaded[Any, Any]:
        if self._refusals or self._confined is None:
            raise InvalidFile(self._refusals)
        return load_source(self._confined, [variant] if variant else [], draft=draft)

    @cached_property
    def drawable_part(self) -> DrawablePart | None:
        if self.validation is None or self.validation.map is None:
            return None
        with suppress(InvalidFile):
            return DrawablePart.whole(self.load(draft=True))
        return pruned(self.validation)

    def background(self) -> Bitmap:
        part = self.drawable_part
        name = getattr(part.loaded.map.print, "background", None) if part else None
        if name is None:
            raise MapkitError("this map has no background picture")
        return read_picture(self.path.parent / name)

    def is_in_map(self, finding: Finding) -> bool:
        """Or else it is in a ruleset that the map inherits from."""
        return finding.file == printable(str(self.path))
