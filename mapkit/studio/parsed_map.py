"""What can be made of one version of the map's text, however broken it is."""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from stat import S_ISREG
from typing import Any

from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.findings.finding import Finding
from mapkit.documents.json.editing import rewrite
from mapkit.documents.json.source import Source
from mapkit.documents.json.values import Json
from mapkit.documents.rulesets.inheritance import Layer
from mapkit.documents.schema.structure import checked
from mapkit.documents.wording import printable
from mapkit.maps.drawable_part import DrawablePart
from mapkit.maps.family import Loaded
from mapkit.maps.load import load_source, load_validated
from mapkit.maps.validation.run import Validation
from mapkit.maps.validation.validate import findings_of
from mapkit.paper.components import Deck
from mapkit.paper.pictures import Bitmap, read_picture
from mapkit.studio.drawable_part import pruned
from mapkit.studio.folder_guard import confined, files_named
from mapkit.tasks.printing.printables import Printables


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
        self._files = [*files_named(self._confined)] if self._confined else []
        self._stamps = [*map(_stamp, self._files)]
        # It changes with the text, and with each file that the map is played or printed with.
        self.edition = sha256(ascii((text, self._stamps)).encode()).hexdigest()[:16]

    def is_outdated(self) -> bool:
        return [*map(_stamp, self._files)] != self._stamps

    @cached_property
    def findings(self) -> list[Finding]:
        if self.validation is None:
            return [*self._refusals, *(findings_of(self._confined) if self._confined else ())]
        self._as_draft  # noqa: B018 (it must see the log before the later checks add to it)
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
        data: Json = json.loads(json.dumps(self.source.data))  # Five times as fast as deepcopy.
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
        return DrawablePart.whole(self._as_draft) if self._as_draft else pruned(self.validation)

    @cached_property
    def _as_draft(self) -> Loaded[Any, Any] | None:
        if self.validation and self.validation.map is not None and not self._refusals:
            with suppress(InvalidFile):
                return load_validated(self.validation, draft=True)
        return None

    def drawn(self) -> DrawablePart:
        if self.drawable_part is None:
            raise MapkitError("the board cannot be drawn until the errors are mended")
        return self.drawable_part

    def require_sound_structure(self) -> None:
        """Its names may be wrong, as they are before a table mends them."""
        if self._refusals or self._confined is None or self.validation is None:
            raise InvalidFile(self.findings)
        checked(self.validation.family.map_model, self._confined)

    def whole(self) -> Loaded[Any, Any]:
        """A route map may be a draft. The other families draw only what passes the checks."""
        return self._as_draft if self._as_draft and self.has_editor else self.load()

    @cached_property
    def decks(self) -> list[Deck]:
        return Printables(self.whole()).decks

    def background(self) -> Bitmap:
        part = self.drawable_part
        name = getattr(part.loaded.map.print, "background", None) if part else None
        if part is None or name is None:
            raise MapkitError("this map has no background picture")
        return read_picture(part.loaded.folder / name)

    def is_in_map(self, finding: Finding) -> bool:
        """Or else it is in a ruleset that the map inherits from."""
        return finding.file == printable(str(self.path))


def _stamp(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except (OSError, ValueError):
        return None
    return (status.st_mtime_ns, status.st_size) if S_ISREG(status.st_mode) else None
