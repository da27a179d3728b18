"""Writes a file whole or not at all."""

import os
import shutil
from pathlib import Path

from mapkit.documents.errors import MapkitError


def write_file(path: Path, content: str | bytes) -> None:
    data = content.encode() if isinstance(content, str) else content
    target = path.resolve()  # A link keeps pointing at the file that it named.
    draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise MapkitError(f"{path}: cannot be written: {error.strerror}") from error


def refuse_to_replace(path: Path, force: bool) -> None:
    if path.exists() and not force:
        raise MapkitError(f"{path}: exists already; add --force to replace it")
