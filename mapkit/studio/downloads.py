"""Every export, as one file to download."""

import threading
import zipfile
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from click import get_app_dir

from mapkit.documents.backups import write_outputs
from mapkit.documents.errors import MapkitError
from mapkit.documents.wording import listed
from mapkit.maps.family import Loaded
from mapkit.paper.card_pictures import slug
from mapkit.studio.folder_guard import is_inside
from mapkit.studio.jobs import Job
from mapkit.studio.parsed_map import ParsedMap
from mapkit.tasks.printing.build import build
from mapkit.tasks.printing.export_list import EXPORTS, Download
from mapkit.tasks.printing.exports import render
from mapkit.tasks.printing.printables import fingerprint

# PDFium, which makes the PNGs, must not be entered by two threads at once.
_PRESS = threading.Lock()
_KIT = Download("kit", "The whole kit, with playtests")
_DOWNLOADS = {form.key: (what, form) for what, entry in EXPORTS.items() for form in entry.downloads}


def downloads_for(is_route_map: bool) -> list[dict[str, Any]]:
    return [{"group": "Everything", "what": "build", **_KIT._asdict()}] + [
        {"group": EXPORTS[what].group, "what": what, **form._asdict()}
        for what, form in _DOWNLOADS.values()
        if is_route_map or not EXPORTS[what].route_maps_only
    ]


def stem_of(loaded: Loaded[Any, Any]) -> str:
    return slug(loaded.map.name) or "map"


def download(job: Job, parsed: ParsedMap, key: str, variant: str | None) -> dict[str, Any]:
    if key not in (_KIT.key, *_DOWNLOADS):
        raise MapkitError(f'there is no download "{key}"')
    what, form = _DOWNLOADS.get(key, (None, _KIT))
    loaded = parsed.load(variant, draft=what is not None and EXPORTS[what].draft)
    stem = f"{stem_of(loaded)}-{key}"
    with _PRESS, TemporaryDirectory() as scratch:
        target = Path(scratch, stem + form.ending)
        if what is None:
            built = build(loaded, target, progress=job.advance_or_stop)
            files, notes = {path: path.read_bytes() for path in built.files}, built.notes
        else:
            files, notes = _rendered(loaded, what, form, target)
        named = {path.relative_to(scratch).as_posix(): content for path, content in files.items()}
    is_one = list(files) == [target]
    job.file = (target.name, named[target.name]) if is_one else (f"{stem}.zip", _zipped(named))
    return {"notes": notes}


def _rendered(
    loaded: Loaded[Any, Any], what: str, form: Download, target: Path
) -> tuple[dict[Path, bytes], list[str]]:
    if what == "tables":
        return _tables(loaded, target)
    if what != "tts":
        rendered = render(loaded, what, target, tiled=form.tiled, shop=form.shop)
        return rendered.files, rendered.notes
    # Nobody knows where a download will be unpacked, so the game gets a copy that stays put.
    home = Path(get_app_dir("mapkit"), "tabletop", f"{stem_of(loaded)}-{fingerprint(loaded)}")
    rendered = render(loaded, what, home)
    notes = [*rendered.notes, *write_outputs(rendered.files, loaded.inputs, home)]
    return {target / path.name: content for path, content in rendered.files.items()}, notes


def _tables(loaded: Loaded[Any, Any], target: Path) -> tuple[dict[Path, bytes], list[str]]:
    """Made for the map's own folder, so that they name its other files as the map does."""
    made = render(loaded, "tables", loaded.folder / target.name if target.suffix else loaded.folder)
    files = {
        target if target.suffix else target / path.name: made.files[path] for path in made.files
    }
    own = {path.name for path in loaded.inputs[1:] if is_inside(path, loaded.folder)}
    note = f"the tables name {listed(sorted(own), most=3)}; keep them in the map's folder"
    return files, [note] * bool(own)


def _zipped(files: dict[str, bytes]) -> bytes:
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()
