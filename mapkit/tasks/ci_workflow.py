"""The files that put a map's repository under continuous integration."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from mapkit.documents.errors import MapkitError
from mapkit.documents.paths import real
from mapkit.documents.wording import printable
from mapkit.paper.card_pictures import slug
from mapkit.tasks.mapkit_origin import Origin, git_says, installed_from, public_url
from mapkit.tasks.new_map import MAP_FILE

_GITIGNORE = """\
# What mapkit builds can be built again.
/out/
/.mapkit/
"""
_WORKFLOWS = Path(".github", "workflows")
_NO_ORIGIN = (
    "The workflow will fail until it knows where to fetch mapkit, as this one did not come from a "
    "public git URL. On GitHub, under Settings > Secrets and variables > Actions > Variables, set "
    "MAPKIT_REPOSITORY to that URL; or write the map again with --mapkit-url."
)


class CiFiles(NamedTuple):
    # By their paths from the map's folder, or by whole paths.
    files: dict[Path, bytes]
    # What the designer must know before the first push.
    notes: list[str]


def ci_files(folder: Path, mapkit_url: str | None = None) -> CiFiles:
    """GitHub sees a workflow only at the top of a repository, so that is where it goes."""
    origin = _given(mapkit_url) if mapkit_url else installed_from()
    top = _top_above(real(folder))
    inner = real(folder).relative_to(top or real(folder))
    place = (inner / MAP_FILE).as_posix()
    if "${{" in place or printable(place) != place or place != place.strip():
        raise MapkitError(f"{folder}: a workflow cannot name this folder; choose a plainer name")
    # A repository has one site, so a second map's workflow waits for its own name.
    second = top and inner.parts and _is_for_another(top / _WORKFLOWS / "mapkit.yml", place)
    own_name = (slug(inner.as_posix()) or "map") if second else None
    name = f"mapkit-{own_name}" if own_name else "mapkit"
    blanks = {
        "NAME": name,
        "MAP": _quoted(place),
        "FOLDER": _quoted(inner.as_posix()),
        "PAGES": own_name or "true",
        "REPOSITORY": f" || '{origin.url}'" if origin else "",
        "REF": origin.ref if origin else "HEAD",
    }
    template = Path(__file__).with_suffix(".template").read_text(encoding="utf-8")
    workflow = re.sub("@([A-Z]+)@", lambda blank: blanks[blank[1]], template)
    file = (top if top and inner.parts else Path()) / _WORKFLOWS / f"{name}.yml"
    notes = [f"The workflow fetches mapkit from {origin.url}." if origin else _NO_ORIGIN]
    if top is None:
        notes.append(
            f"GitHub sees the workflow only if {folder} is the top of its repository, so run "
            "git init there, and not in a folder above it."
        )
    return CiFiles({file: workflow.encode(), Path(".gitignore"): _GITIGNORE.encode()}, notes)


def _given(url: str) -> Origin:
    if (public := public_url(url.removeprefix("git+"))) is None:
        raise MapkitError(f"--mapkit-url: {url} is not a git URL such as https://HOST/OWNER/NAME")
    return Origin(public, "HEAD")


def _top_above(folder: Path) -> Path | None:
    """The repository that a map in this folder would be committed to."""
    there = next(each for each in (folder, *folder.parents) if each.is_dir())
    top = git_says(there, "rev-parse", "--show-toplevel")
    if not top or git_says(there, "check-ignore", "--", str(folder / MAP_FILE)):
        return None
    return real(Path(top)) if folder.is_relative_to(real(Path(top))) else None


def _is_for_another(workflow: Path, place: str) -> bool:
    return workflow.is_file() and f"MAP: {_quoted(place)}".encode() not in workflow.read_bytes()


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
