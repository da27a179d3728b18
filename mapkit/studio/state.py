"""What the page is told about the open map, after each change."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from mapkit.documents import limits
from mapkit.documents.findings.finding import SEVERITIES
from mapkit.games.routes.face.forms import route_facts
from mapkit.studio.downloads import downloads_for
from mapkit.studio.error_messages import explained
from mapkit.studio.parsed_map import ParsedMap
from mapkit.studio.session import Session


def state_of(session: Session) -> dict[str, Any]:
    with session.lock:
        if session.document is None:
            return {"revision": None, "offer": session.offer()}
        document = session.document
        try:
            about_map = _about(session.parsed())
        except Exception as error:
            # Whatever goes wrong in reading a text, it must stay possible to edit and save it.
            about_map = _about(ParsedMap("", document.path))
            about_map["findings"][0]["message"] = explained(error)[1]
        return {
            **pulse_of(session),
            "file": session.shown_path(),
            "can_switch": session.can_switch,
            "is_new": document.stored.digest is None,
            "can_undo": document.can_undo,
            "can_redo": document.can_redo,
            "draft_trouble": document.draft_trouble,
            "has_game": session.screen().session is not None,
            "playtest": session.jobs.named("playtest"),
            "has_saved_text": bool(document.saved_text),
            "other_drafts": [
                {"name": kept.file.name, "changed": kept.changed, "in_use": kept.is_in_use}
                for kept in document.other_drafts()
                if kept.draft.text != document.text
            ],
            "text": document.text,
            **about_map,
        }


def pulse_of(session: Session) -> dict[str, Any]:
    """Enough to notice a change on disk, or from another tab."""
    with session.lock:
        document = session.document
        if document is None:
            return {"revision": None}
        edition = None
        with suppress(Exception):  # As above; the findings name the fault.
            edition = session.parsed().edition
        return {
            "revision": document.revision,
            "saved": document.is_saved,
            "on_disk": document.look_at_disk(),
            "edition": edition,
        }


def _about(parsed: ParsedMap) -> dict[str, Any]:
    family = parsed.validation.family if parsed.validation else None
    part, data = parsed.drawable_part, parsed.source.data if parsed.source else None
    routes = route_facts(data, parsed.layers, part) if parsed.has_editor else None
    counts = part.loaded.player_counts if part else []
    return {
        "data": data,
        "game": family.name if family else None,
        "editable": parsed.is_editable,
        "bots": list(family.bots()) if family else [],
        "downloads": downloads_for(parsed.has_editor),
        "players": list(routes["by_players"]) if routes else counts,
        "variants": list(part.loaded.offered_variants) if part else [],
        "routes": routes,
        **_findings(parsed),
    }


def _findings(parsed: ParsedMap) -> dict[str, Any]:
    found = sorted(parsed.findings, key=lambda finding: SEVERITIES.index(finding.severity))
    return {
        "counts": {level: sum(f.severity == level for f in found) for level in SEVERITIES},
        "findings": [
            finding.as_json()
            | {"file": Path(finding.file).name, "in_map": parsed.is_in_map(finding)}
            for finding in found[: limits.FINDINGS_SHOWN]
        ],
    }
