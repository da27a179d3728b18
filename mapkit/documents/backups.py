"""Writes what mapkit makes, and keeps any file in the way that mapkit did not leave so.

A list of digests tells the two apart. A folder that mapkit fills has its own; those of single
files are in the user's application folder, so that none turns up beside a designer's work.
"""

import os
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from functools import cache
from hashlib import file_digest, sha256
from itertools import count
from pathlib import Path

from click import get_app_dir

from mapkit.documents.errors import MapkitError
from mapkit.documents.paths import identities, identity, is_file, real
from mapkit.documents.wording import counted
from mapkit.documents.writing import (
    clear_leftovers,
    refuse_inputs,
    refuse_unwritable,
    remove_if_empty,
    write_file,
    write_files,
)

KIT_LIST, EXPORT_LIST = ".mapkit-files", ".mapkit-exports"
# Names what is about to be written, in case the writing is killed halfway.
_PENDING = ".next"
# As sha256sum writes it. The kits of mapkit 0.1 list bare names.
_LINE = re.compile(r"(?:([0-9a-f]{64})  )?(.+)")
_BACKUP = re.compile(r".+\.backup(-\d+)?(\.[^.]+)?")
# More than these go into one folder, as do all of which a list has no digest.
_MOST_KEPT_BESIDE = 12

# Each file with its digest, which is "" where the list has none.
Listed = set[tuple[Path, str]]


def write_outputs(
    files: Mapping[Path, bytes],
    inputs: Collection[Path],
    folder: Path | None = None,
    *,
    is_kit: bool = False,
) -> list[str]:
    """Gives a note on each backup. `folder` is given where the files are a folder's worth.

    A kit also takes the place of all that the last kit in its folder held.
    """
    refuse_inputs(files, inputs)
    for path in files:
        refuse_unwritable(path)
    if not files:
        return []
    home = real(folder or next(iter(files)).parent)
    listing = home / (KIT_LIST if is_kit else EXPORT_LIST) if folder else _user_list(home)
    old, new = _read(listing, home), {_spelt(p): sha256(c).hexdigest() for p, c in files.items()}
    others = {(path, digest) for path, digest in old if path not in new and is_file(path)}
    stale = _removable({path for path, _ in others}, home, [*inputs, *files]) if is_kit else []
    moves, notes = _make_way(new, stale, home)
    text = _text([*new.items(), *(() if is_kit else others)], home)
    if folder is None:
        write_files(files, moves)
        with suppress(MapkitError):  # Then the next export makes a backup that was not needed.
            write_file(listing, text)
        return notes
    clear_leftovers({home, *home.glob("*/"), *(path.parent for path in new)})
    pending = listing.with_name(listing.name + _PENDING)
    both = _text([*old, *new.items()], home)
    write_files({pending: both, **files, folder / listing.name: text}, moves)
    with suppress(OSError):
        pending.unlink()
    for emptied in {path.parent for path in moves}:
        remove_if_empty(emptied)
    return notes


def is_backup(path: Path) -> bool:
    return bool(_BACKUP.fullmatch(path.name))


def _spelt(path: Path) -> Path:
    return real(path.parent) / path.name


def _removable(paths: Iterable[Path], home: Path, needed: Iterable[Path]) -> list[Path]:
    kept = identities(needed)
    return sorted(path for path in paths if _lies_in(path, home) and identity(path) not in kept)


def _make_way(
    new: Mapping[Path, str], stale: Iterable[Path], home: Path
) -> tuple[dict[Path, Path | None], list[str]]:
    """Where the files go that are in the way or out of date, and what to say of it."""
    listed_in = cache(_all_listed)
    moves: dict[Path, Path | None] = {}
    undigested, changed = [], []
    for path in filter(is_file, [*new, *stale]):
        digest, lists = _digest(path), [listed_in(up) for up in path.parents]
        if digest == new.get(path) or any((path, digest) in each for each in lists if digest):
            if path not in new:
                moves[path] = None
        elif (path, "") in listed_in(home):
            undigested.append(path)
        elif path in new:
            changed.append(path)
    together = undigested + changed * (len(changed) > _MOST_KEPT_BESIDE)
    attic, notes = _free(lambda tail: home / f"backup{tail}"), []
    gathered = {p: attic / p.relative_to(home) for p in together if _lies_in(p, home)}
    for path in (path for path in undigested + changed if path not in gathered):
        backup = moves[path] = _backup_of(real(path))
        kept = backup.name if backup.parent == path.parent else _shown(backup)
        notes.append(f"{_shown(path)} was not as mapkit left it, so it is kept as {kept}")
    if gathered:
        files = counted(len(gathered), "older file")
        notes.append(f"kept {files} in {_shown(attic)}, in case of changes of your own")
    return moves | gathered, notes


def _lies_in(path: Path, folder: Path) -> bool:
    return real(path) == path and path.is_relative_to(folder)


def _shown(path: Path) -> Path:
    here = real(Path())
    return path.relative_to(here) if path.is_relative_to(here) else path


def _backup_of(path: Path) -> Path:
    return _free(lambda tail: path.with_name(f"{path.stem}.backup{tail}{path.suffix}"))


def _free(named: Callable[[str], Path]) -> Path:
    names = (named(f"-{number}" * (number > 1)) for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _digest(path: Path) -> str:
    with suppress(OSError), path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()
    return ""


def _user_list(folder: Path) -> Path:
    return Path(get_app_dir("mapkit"), "written", sha256(os.fsencode(folder)).hexdigest()[:24])


def _all_listed(folder: Path) -> Listed:
    lists = (folder / KIT_LIST, folder / EXPORT_LIST, _user_list(folder))
    return {entry for listing in lists for entry in _read(listing, folder)}


def _read(listing: Path, folder: Path) -> Listed:
    entries: Listed = set()
    for file in filter(is_file, (listing, listing.with_name(listing.name + _PENDING))):
        with suppress(OSError, ValueError):
            lines = file.read_text(encoding="utf-8-sig", errors="surrogateescape").splitlines()
            found = filter(None, map(_LINE.fullmatch, lines))
            entries |= {(_spelt(folder / line[2]), line[1] or "") for line in found}
    return {entry for entry in entries if entry[0].parent.is_relative_to(folder)}


def _text(entries: Iterable[tuple[Path, str]], folder: Path) -> bytes:
    inside = ((path, digest) for path, digest in entries if path.is_relative_to(folder))
    named = sorted({(path.relative_to(folder).as_posix(), digest) for path, digest in inside})
    lines = (f"{digest}  {name}\n" if digest else f"{name}\n" for name, digest in named)
    return "".join(lines).encode(errors="surrogateescape")
