"""Files that were dropped on the page: tables to import, or towns to draft a map from."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from pydantic import Base64Bytes, BaseModel

from mapkit.documents import shipped
from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.json.formatting import format_json
from mapkit.documents.json.values import Json
from mapkit.games.routes.face.draft import draft_map, read_towns
from mapkit.games.routes.face.layout import laid_out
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
    with _unpacked(files) as (paths, tidy):
        imported = import_map(paths, place, hints.options())
    data = imported.data
    # With a saved layout, the board holds still while it is edited.
    with suppress(InvalidFile):
        data = laid_out(ParsedMap(format_json(data), place).load(draft=True), reset=False)[0].data
    return {"data": data, "summary": [tidy.sub("", line) for line in imported.account]}


def update(parsed: ParsedMap, files: Sequence[Upload], hints: Hints) -> Json:
    parsed.load(draft=True)
    with _unpacked(files) as (paths, tidy):
        imported = import_map(paths, parsed.path, hints.options(), parsed.copy_of_data())
    return {
        "text": parsed.text_with(imported.data),
        "changes": [{"what": change} for change in imported.changes],
        "summary": [tidy.sub("", line) for line in imported.account],
    }


def from_towns(place: Path, file: Upload, hints: Hints) -> Json:
    options = hints.options()
    with _unpacked([file]) as (paths, _):
        towns = read_towns(paths[0], options).data["cities"]
    draft = draft_map(towns, place, ruleset=options.ruleset, country=hints.country.strip() or None)
    changes = [vars(change) for change in draft.changes]
    return {"data": draft.data, "changes": changes, "summary": draft.summary}


@contextmanager
def _unpacked(files: Sequence[Upload]) -> Iterator[tuple[list[Path], re.Pattern[str]]]:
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
