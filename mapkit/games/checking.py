"""Everything that `validate` has to say about a file. Nothing here raises on a bad one."""

from pathlib import Path

from mapkit.documents.decoding import read_text
from mapkit.documents.errors import InvalidFile
from mapkit.documents.findings import Finding
from mapkit.documents.source import Source
from mapkit.games.examination import Examination


def findings_of(source: Source) -> list[Finding]:
    """The findings on a map or a ruleset, under every player count and each variant."""
    try:
        examination = Examination(source)
    except InvalidFile as error:
        return [*source.flaws, *error.findings]
    examination.check_everything()
    return examination.review.findings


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
