"""Everything that `validate` has to say about a file. Nothing here raises on a bad one."""

from pathlib import Path

from mapkit.documents.decoding import read_text
from mapkit.documents.errors import InvalidFile
from mapkit.documents.findings.finding import Finding
from mapkit.documents.json.source import Source
from mapkit.maps.validation.looks import is_theme, theme_findings
from mapkit.maps.validation.run import Validation


def findings_of(source: Source) -> list[Finding]:
    """The findings on a map, a ruleset or a theme, under every player count and each variant."""
    if is_theme(source.data):
        return theme_findings(source)
    try:
        validation = Validation(source)
    except InvalidFile as error:
        return [*source.flaws, *error.findings]
    validation.check_everything()
    return validation.log.findings


def findings_of_text(text: str, path: Path) -> list[Finding]:
    try:
        return findings_of(Source.parse(text, path, tolerant=True))
    except InvalidFile as error:
        return error.findings


def findings_of_file(path: Path) -> list[Finding]:
    try:
        return findings_of_text(read_text(path), path)
    except InvalidFile as error:
        return error.findings
