"""What the page is told about the open map, after each change."""

from pathlib import Path
from typing import Any

from mapkit.documents import limits
from mapkit.documents.findings import SEVERITIES
from mapkit.studio.desk import Desk
from mapkit.studio.downloads import downloads_for
from mapkit.studio.failures import explained
from mapkit.studio.reading import Reading
from mapkit.studio.routes.facts import is_route_map, route_facts


def state_of(desk: Desk) -> dict[str, Any]:
    with desk.lock:
        if desk.document is None:
            return {"revision": None, "offer": desk.offer()}
        document = desk.document
        try:
            about_map = _about(desk.reading())
        except Exception as error:
            # Whatever goes wrong in reading a text, it must stay possible to edit and save it.
            about_map = _about(Reading("", document.path))
            about_map["findings"][0]["message"] = explained(error)[1]
        return {
            **pulse_of(desk),
            "file": desk.shown_path(),
            "can_switch": desk.can_switch,
            "is_new": document.stored.digest is None,
            "can_undo": document.can_undo,
            "can_redo": document.can_redo,
            "draft_trouble": document.draft_trouble,
            "text": document.text,
            **about_map,
        }


def pulse_of(desk: Desk) -> dict[str, Any]:
    """Enough to notice a change on disk, or from another tab."""
    with desk.lock:
        document = desk.document
        if document is None:
            return {"revision": None}
        return {
            "revision": document.revision,
            "saved": document.is_saved,
            "on_disk": document.change_on_disk(),
        }


def _about(reading: Reading) -> dict[str, Any]:
    family = reading.examination.family if reading.examination else None
    part = reading.sound_part
    return {
        "data": reading.source.data if reading.source else None,
        "editable": reading.is_editable,
        "bots": list(family.bots()) if family else [],
        "downloads": downloads_for(is_route_map(reading)),
        "players": part.loaded.player_counts if part else [],
        "variants": list(part.loaded.offered_variants) if part else [],
        "routes": route_facts(reading) if is_route_map(reading) else None,
        **_findings(reading),
    }


def _findings(reading: Reading) -> dict[str, Any]:
    found = sorted(reading.findings, key=lambda finding: SEVERITIES.index(finding.severity))
    return {
        "counts": {level: sum(f.severity == level for f in found) for level in SEVERITIES},
        "findings": [
            finding.as_json()
            | {"file": Path(finding.file).name, "in_map": reading.is_in_map(finding)}
            for finding in found[: limits.FINDINGS_SHOWN]
        ],
    }
