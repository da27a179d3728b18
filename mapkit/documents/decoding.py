"""From bytes on disk to text, however an editor saved it."""

import codecs
from pathlib import Path

from mapkit.documents import limits
from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.findings.common_checks import ENCODING, LIMIT, UNREADABLE
from mapkit.documents.findings.excerpts import Lines
from mapkit.documents.findings.finding import Check
from mapkit.documents.paths import LINK_LOOP, is_folder, is_link_loop

_BOM = "\ufeff"
# UTF-32 comes first, as its little-endian mark starts with that of UTF-16.
_MARKED = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")


def read_text(path: Path, encoding: str | None = None, fallback: str | None = None) -> str:
    return decode(read_bytes(path), path, encoding, fallback)


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise _refusal(path, UNREADABLE, _why_unreadable(path, error)) from error
    if len(data) > limit:
        raise _refusal(path, LIMIT, f"the file is past the limit of {limit // 2**20} MB")
    return data


def decode(
    data: bytes, path: Path, encoding: str | None = None, fallback: str | None = None
) -> str:
    """The text without its byte order mark. `fallback` serves where UTF-8 was assumed and fails."""
    known = encoding or _recognised(data)
    try:
        return data.decode(known or "utf-8").lstrip(_BOM)
    except UnicodeDecodeError as error:
        if fallback and not known:
            return decode(data, path, fallback)
        before = error.object[: error.start].decode(known or "utf-8", "replace").lstrip(_BOM)
        message = (
            f"the text is not {(known or 'utf-8').upper()} here "
            f"(byte 0x{error.object[error.start]:02X}); save the file as UTF-8"
        )
        raise _refusal(path, ENCODING, message, before + "\ufffd") from error
    except (LookupError, ValueError) as error:
        raise MapkitError(f'{path}: "{encoding}" is not the name of a text encoding') from error


def _why_unreadable(path: Path, error: Exception) -> str:
    if isinstance(error, FileNotFoundError):
        return "there is no such file; check its name"
    if is_link_loop(path):
        return f"the file cannot be read: {LINK_LOOP}"
    if is_folder(path):
        return "this is a folder, with no file of the right kind in it"
    return f"the file cannot be read: {getattr(error, 'strerror', None) or error}"


def _recognised(data: bytes) -> str | None:
    for name in _MARKED:
        if data.startswith(codecs.encode(_BOM, name)):
            return name
    # Without a mark, UTF-16 shows in the zero half of each Latin letter, digit and comma.
    even, odd = data[:400:2].count(0), data[1:400:2].count(0)
    if max(even, odd) > 4 * min(even, odd) + len(data[:400]) // 20:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _refusal(path: Path, check: Check, message: str, text: str = "") -> InvalidFile:
    return InvalidFile([Lines(text, path).finding(check.at((), message), max(len(text) - 1, 0))])
