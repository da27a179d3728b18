"""Puts a map, a ruleset or a theme into mapkit's own JSON style."""

from pathlib import Path

from mapkit.documents.decoding import decode, read_bytes
from mapkit.documents.findings.finding import Finding
from mapkit.documents.json.formatting import format_json
from mapkit.documents.json.source import Source
from mapkit.maps.load import rules_in_force
from mapkit.maps.validation.looks import is_theme
from mapkit.maps.validation.run import Validation
from mapkit.paper.theme.reading import theme_in


def tidied(path: Path) -> tuple[bytes | None, list[Finding]]:
    """The file's tidy form, or None if it has that form, and its findings.

    Raises InvalidFile where its structure or its names are unsound.
    """
    saved = read_bytes(path)
    source = Source.parse(decode(saved, path), path, tolerant=True)
    findings = []
    if is_theme(source.data):
        theme_in(source)
    else:
        validation = Validation(source)
        rules_in_force(validation, (), draft=True)
        findings = validation.log.findings
    # Git may check a file out with Windows line ends, and that makes it no less tidy.
    newline = "\r\n" if "\r\n" in source.text else "\n"
    tidy = format_json(source.data).replace("\n", newline).encode()
    return None if tidy == saved else tidy, findings
