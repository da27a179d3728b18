"""Files that were dropped on the page: tables to import, or towns to draft a map from."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

from pydantic import Base64Bytes, BaseModel, Field

from mapkit.documents import shipped
from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.json.formatting import format_json
from mapkit.documents.json.values import Json
from mapkit.documents.model import Name
from mapkit.games.routes.face.draft import UnplacedTowns, draft_map, read_towns
from mapkit.games.routes.face.layout import laid_out, refitted
from mapkit.games.routes.face.tables import Options, import_map
from mapkit.studio.parsed_map import ParsedMap

_NOT_IN_A_NAME = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_LONGEST_NAME = 60


class Upload(BaseModel):
    name: str
    content: Base64Bytes

    def write_in(self, folder: Path) -> Path:
        """Under its own name, which tells the importer what it holds."""
        folder.mkdir(exist_ok=True)
        path = folder / (_NOT_IN_A_NAME.sub("_", self.name)[-_LONGEST_NAME:].strip(". ") or "file")
        path.write_bytes(self.content)
        return path


class Town(BaseModel):
    name: Name
    lat: Annotated[float, Field(ge=-90, le=90)]
    lon: Annotated[float, Field(ge=-180, le=180)]
    population: Annotated[int, Field(ge=0, le=10**10)]


class Hints(BaseModel):
    """The options of `import` and `new`, as they were typed."""

    columns: str = ""
    colors: str = ""
    encoding: str = ""
    country: str = ""
    ruleset: str = ""
    y_axis: Literal["", "up", "down"] = ""

    def options(self) -> Options:
        if self.ruleset and self.ruleset not in shipped.rulesets():
            raise MapkitError(f'no shipped ruleset is named "{self.ruleset}"')
        pairs = [pair.partition("=") for pair in _values(self.colors, ",")]
        if not all(word.strip() and color.strip() for word, _, color in pairs):
            raise MapkitError("write the colour words as WORD=COLOUR, such as sarga=yellow")
        return Options(
            _values(self.columns, ";"),
            {word.strip(): color.strip() for word, _, color in pairs},
            next(iter(_values(self.encoding, ";")), None),
            self.ruleset or None,
            self.y_axis or None,
        )


def _values(text: str, between: str) -> list[str]:
    """What a field holds. A hint may be pasted whole, with its option and its quotes."""
    parts = re.split(rf"{between}|(?:^|\s)--[a-z]+\s", text)
    return [re.sub(r"^([\"'])(.*)\1$", r"\2", part.strip()) for part in parts if part.strip()]


def new_map(place: Path, files: Sequence[Upload], hints: Hints) -> Json:
    with unpacked(files) as (paths, tidy):
        imported = import_map(paths, place, hints.options())
    data = imported.data
    # With a saved layout, the board holds still while it is edited.
    with suppress(InvalidFile):
        data = laid_out(ParsedMap(format_json(data), place).load(draft=True), reset=False)[0].data
    return {"data": data, "summary": [tidy.sub("", line) for line in imported.account]}


def update(parsed: ParsedMap, files: Sequence[Upload], hints: Hints) -> Json:
    parsed.require_sound_structure()
    with unpacked(files) as (paths, tidy):
        imported = import_map(paths, parsed.path, hints.options(), parsed.copy_of_data())
    return {
        "text": parsed.text_with(refitted(imported.data) if imported.changes else imported.data),
        "changes": [{"what": change} for change in imported.changes],
        "summary": [tidy.sub("", line) for line in imported.account],
    }


def from_towns(
    place: Path, file: Upload, hints: Hints, chosen: Mapping[str, Town], routes: Upload | None
) -> Json:
    """`chosen` says which town each doubtful name means."""
    options, country = hints.options(), hints.country.strip() or None
    with unpacked([file, *([routes] if routes else [])]) as (paths, tidy):
        towns = [
            town | chosen[town["name"]].model_dump()
            if town["name"] in chosen and "lat" not in town
            else town
            for town in read_towns(paths[0], options).data["cities"]
        ]
        try:
            pairs = paths[1] if routes else None
            draft = draft_map(towns, place, ruleset=options.ruleset, country=country, routes=pairs)
        except UnplacedTowns as error:
            return {"unplaced": error.candidates}
    changes = [
        {"what": tidy.sub("", each.what), "why": tidy.sub("", each.why)} for each in draft.changes
    ]
    return {"data": draft.data, "changes": changes, "summary": draft.summary}


@contextmanager
def unpacked(files: Sequence[Upload]) -> Iterator[tuple[list[Path], re.Pattern[str]]]:
    """The files on disk, and a pattern for their folders, which mean nothing to the designer."""
    if not files:
        raise MapkitError("choose at least one file")
    with TemporaryDirectory() as scratch:
        folders = re.compile(re.escape(scratch + os.sep) + r"\d+[/\\]")
        try:
            yield [f.write_in(Path(scratch, str(n))) for n, f in enumerate(files)], folders
        except MapkitError as error:
            findings = error.findings if isinstance(error, InvalidFile) else []
            # A table can name a ruleset anywhere, and its findings would quote that file.
            if any(not finding.file.startswith(scratch) for finding in findings):
                raise MapkitError("the ruleset that the tables name is faulty; pick one") from error
            raise MapkitError(folders.sub("", str(error))) from error
