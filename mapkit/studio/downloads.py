"""Every export, as one file to download."""

import threading
import zipfile
from dataclasses import asdict, dataclass
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.maps.family import Loaded
from mapkit.paper.card_pictures import slug
from mapkit.studio.jobs import Job
from mapkit.studio.parsed_map import ParsedMap
from mapkit.tasks.printing.build import build
from mapkit.tasks.printing.exports import export, render

# PDFium, which makes the PNGs, must not be entered by two threads at once.
_PRESS = threading.Lock()


@dataclass(frozen=True)
class Download:
    group: str
    label: str
    what: str
    # No ending means a folder, which is zipped.
    ending: str = ""
    tiled: bool = False


_DOWNLOADS = {
    "kit": Download("Everything", "The whole kit, with playtests", "build"),
    "cards": Download("Cards", "PDF sheets", "cards", ".pdf"),
    "card-pictures": Download("Cards", "One PNG a card", "cards"),
    "board-tiled": Download("Board", "PDF, in sheets", "board", ".pdf", tiled=True),
    "board": Download("Board", "PDF, in one piece", "board", ".pdf"),
    "board-picture": Download("Board", "PNG", "board", ".png"),
    "board-layers": Download("Board", "SVG", "board", ".svg"),
    "rulebook": Download("Rulebook", "PDF", "rulebook", ".pdf"),
    "rulebook-page": Download("Rulebook", "Web page", "rulebook", ".html"),
    "tts": Download("Online play", "Tabletop Simulator", "tts"),
    "tables": Download("Tables", "Excel workbook", "tables", ".xlsx"),
    "tables-csv": Download("Tables", "CSV files", "tables"),
}


def downloads_for(has_tables: bool) -> list[dict[str, Any]]:
    return [
        {"key": key, **asdict(download)}
        for key, download in _DOWNLOADS.items()
        if has_tables or download.what != "tables"
    ]


def stem_of(loaded: Loaded[Any, Any]) -> str:
    return slug(loaded.map.name) or "map"


def download(job: Job, parsed: ParsedMap, key: str, variant: str | None) -> dict[str, Any]:
    if key not in _DOWNLOADS:
        raise MapkitError(f'there is no download "{key}"')
    wanted = _DOWNLOADS[key]
    loaded = parsed.load(variant, draft=wanted.what in ("board", "tables"))
    stem = f"{stem_of(loaded)}-{key}"
    with _PRESS, TemporaryDirectory() as scratch:
        target = Path(scratch, stem + wanted.ending)
        files, notes = _made(job, loaded, wanted, target)
        named = {path.relative_to(scratch).as_posix(): data for path, data in files.items()}
    job.file = (
        (target.name, files[target]) if list(files) == [target] else (f"{stem}.zip", _zipped(named))
    )
    return {"notes": notes}


def _made(
    job: Job, loaded: Loaded[Any, Any], wanted: Download, target: Path
) -> tuple[dict[Path, bytes], list[str]]:
    if wanted.what == "build":
        built = build(loaded, target, progress=job.advance_or_stop)
        return {path: path.read_bytes() for path in built.files}, built.notes
    if wanted.what == "tables":
        return {path: path.read_bytes() for path in export(loaded, "tables", target).files}, []
    # Nobody knows where a download will be unpacked, so the pictures go by their bare names.
    rendered = render(loaded, wanted.what, target, tiled=wanted.tiled, url="")
    return rendered.files, rendered.notes


def _zipped(files: dict[str, bytes]) -> bytes:
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()
