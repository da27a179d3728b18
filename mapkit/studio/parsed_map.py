"""What can be made of one version of the map's text, however broken it is."""

from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from functools import cached_property
from pathlib import Path
from typing import Any

from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.findings.finding import Finding
from mapkit.documents.json.editing import rewrite
from mapkit.documents.json.source import Source
from mapkit.documents.json.values import Json
from mapkit.documents.rulesets.inheritance import Layer
from mapkit.documents.wording import printable
from mapkit.maps.drawable_part import DrawablePart
from mapkit.maps.family import Loaded
from mapkit.maps.load import load_source
from mapkit.maps.validation.run import Validation
from mapkit.maps.validation.validate import findings_of
from mapkit.paper.pictures import Bitmap, read_picture
from mapkit.studio.folder_guard import confined
from mapkit.studio.pruning import pruned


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
        # What was put in the place of a refused name is not the designer's fault.
        refused = {(finding.file, finding.pointer) for finding in self._refusals}
        found = self.validation.log.findings
        return [*self._refusals, *(f for f in found if (f.file, f.pointer) not in refused)]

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

    def copy_of_data(self) -> Json:
        if self.source is None or not self.is_editable:
            raise MapkitError(
                "the text has a syntax error; mend that first, so that nothing is lost"
            )
        data: Json = deepcopy(self.source.data)
        return data

    def text_with(self, data: Json) -> str:
        """The designer's text, with only what differs changed."""
        text = rewrite(self.text, data)
        try:
            Source.parse(text, self.path)
        except InvalidFile as error:
            raise MapkitError(error.findings[0].message) from error
        return text

    @property
    def has_editor(self) -> bool:
        validation = self.validation
        return validation is not None and validation.family.has_editor and not validation.is_ruleset

    def with_editor(self) -> "ParsedMap":
        if not self.has_editor:
            raise MapkitError("this works only on a route map whose text can be read")
        return self

    @property
    def layers(self) -> Sequence[Layer]:
        return (self.validation.layers if self.validation else None) or ()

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
        if part is None or name is None:
            raise MapkitError("this map has no background picture")
        return read_picture(part.loaded.folder / name)

    def is_in_map(self, finding: Finding) -> bool:
        """Or else it is in a ruleset that the map inherits from."""
        return finding.file == printable(str(self.path))
