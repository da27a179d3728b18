"""What can be made of one version of the map's text, however broken it is."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.findings import Finding
from mapkit.documents.formatting import format_json
from mapkit.documents.source import Source
from mapkit.games.catalogue import checks_of
from mapkit.games.checking import findings_of
from mapkit.games.examination import Examination
from mapkit.games.loaded import Loaded
from mapkit.games.loading import load_source
from mapkit.paper.pictures import Bitmap, read_picture
from mapkit.studio.confinement import confined

# Leaving a city out strands its routes, which are left out in the next round.
_ROUNDS_OF_PRUNING = 4


@dataclass(frozen=True)
class SoundPart:
    """The map without the entries that are too faulty to draw."""

    loaded: Loaded[Any, Any]
    # For each list, where in the file each entry that is left stands.
    places: dict[str, list[int]]
    is_whole: bool

    @classmethod
    def whole(cls, loaded: Loaded[Any, Any]) -> "SoundPart":
        return cls(loaded, _places(loaded.source.data), True)


class Reading:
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
        return [*self._refusals, *(findings_of(self._confined) if self._confined else ())]

    @cached_property
    def examination(self) -> Examination | None:
        with suppress(InvalidFile):
            return Examination(self._confined) if self._confined else None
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
    def sound_part(self) -> SoundPart | None:
        if self.examination is None or self.examination.map is None:
            return None
        with suppress(InvalidFile):
            return SoundPart.whole(self.load(draft=True))
        data = self.examination.map.model_dump(mode="json", by_alias=True, exclude_unset=True)
        places = _places(data)
        for _ in range(_ROUNDS_OF_PRUNING):
            try:
                source, _outside = confined(
                    Source.parse(format_json(data), self.path, tolerant=True)
                )
                return SoundPart(load_source(source, draft=True), places, False)
            except InvalidFile as error:
                self._prune(data, places, error.findings, self.examination.family.name)
        return None

    def background(self) -> Bitmap:
        part = self.sound_part
        name = getattr(part.loaded.map.print, "background", None) if part else None
        if name is None:
            raise MapkitError("this map has no background picture")
        return read_picture(self.path.parent / name)

    def is_in_map(self, finding: Finding) -> bool:
        """Or else it is in a ruleset that the map inherits from."""
        return Path(finding.file) == self.path

    def _prune(
        self,
        data: dict[str, Any],
        places: dict[str, list[int]],
        found: Sequence[Finding],
        game: str,
    ) -> None:
        checks, faulty = checks_of(game), set()
        for finding in found:
            steps = finding.pointer.split("/")[1:] if self.is_in_map(finding) else ["ruleset"]
            if finding.severity != "error" or not steps:
                continue
            if steps[0] in ("rules", "ruleset"):
                data.pop(steps[0], None)
            elif checks[finding.code].stops_drafts and steps[0] in places and steps[1:]:
                faulty.add((steps[0], int(steps[1])))
        for key, index in sorted(faulty, reverse=True):
            del data[key][index], places[key][index]


def _places(data: dict[str, Any]) -> dict[str, list[int]]:
    return {key: list(range(len(value))) for key, value in data.items() if isinstance(value, list)}
