"""Puts a map or a ruleset into mapkit's own JSON style."""

from pathlib import Path

from mapkit.documents.decoding import decode, read_bytes
from mapkit.documents.findings import Finding
from mapkit.documents.formatting import format_json
from mapkit.documents.source import Source
from mapkit.games.examination import Examination
from mapkit.games.loading import rules_in_force


def tidied(path: Path) -> tuple[bytes | None, list[Finding]]:
    """The file's tidy form, or None if it has that form, and its findings.

    Raises InvalidFile where its structure or its names are unsound.
    """
    saved = read_bytes(path)
    source = Source.parse(decode(saved, path), path, tolerant=True)
    examination = Examination(source)
    rules_in_force(examination, (), draft=True)
    # Git may check a file out with Windows line ends, and that makes it no less tidy.
    newline = "\r\n" if "\r\n" in source.text else "\n"
    tidy = format_json(source.data).replace("\n", newline).encode()
    return None if tidy == saved else tidy, examination.review.findings
