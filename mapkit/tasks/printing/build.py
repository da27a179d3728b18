"""The main job: a map's findings, playtest and printables in one folder, with a page on them."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from mapkit.documents.backups import write_outputs
from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.findings.finding import Finding
from mapkit.documents.writing import refuse_unwritable
from mapkit.maps.family import Loaded
from mapkit.maps.simulate import Plan, simulate_together, with_advice
from mapkit.paper.card_pictures import slug
from mapkit.play.analysis import NOTABLE
from mapkit.play.playtest import Playtest
from mapkit.play.report.page import report_page
from mapkit.play.runs import Progress
from mapkit.tasks.printing.kit import Kit
from mapkit.tasks.printing.printables import Printables

INDEX = "index.html"


@dataclass(frozen=True)
class Built:
    index: Path
    files: list[Path]
    # What the designer should be told, and a line on each playtest.
    notes: list[str]
    summary: list[str]
    # A note on each file that was in the way.
    backups: list[str]


def usual_folder(loaded: Loaded[Any, Any]) -> Path:
    return Path("out", slug(loaded.map.name) or "map")


def build(
    loaded: Loaded[Any, Any],
    folder: str | Path,
    *,
    games: int | None = None,
    seed: int = 0,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Built:
    """Write the whole kit. The same map and seed give the same bytes.

    `games` is for each player count, and 0 skips the playtest. `progress(done, games)` counts
    the games at all of them.
    """
    folder = Path(folder)
    if any(finding.severity == "error" for finding in loaded.findings):
        raise InvalidFile(loaded.findings)
    refuse_unwritable(folder / INDEX)
    if folder.exists() and not folder.is_dir():
        raise MapkitError(f"{folder}: is a file; the kit needs a folder")
    kit = Kit(Printables(loaded))
    tables = [(loaded, players) for players in loaded.player_counts]
    plan = Plan(games, seed=seed, jobs=jobs, progress=progress)
    playtests = [] if games == 0 else simulate_together(tables, plan)
    # Edits for every minor finding at every player count would take longer than all the rest.
    playtests = [with_advice(loaded, p, Plan(jobs=jobs, advise_from=NOTABLE)) for p in playtests]
    findings = [_portable(finding) for finding in loaded.findings]
    files = kit.files | {"findings.json": _json({"findings": [f.as_json() for f in findings]})}
    for playtest in playtests:
        stem = f"playtest-{playtest.tally.players}"
        files[f"{stem}.html"] = report_page(playtest).encode()
        files[f"{stem}.json"] = _json(playtest.to_json())
    files[INDEX] = kit.index(findings, playtests).encode()
    outputs = {folder / name: content for name, content in files.items()}
    backups = write_outputs(outputs, loaded.inputs, folder, is_kit=True)
    summary = [_one_line(playtest) for playtest in playtests]
    return Built(folder / INDEX, list(outputs), kit.notes, summary, backups)


def _one_line(playtest: Playtest) -> str:
    figures = (f"{measure.name.lower()} {measure.estimate}" for measure in playtest.headlines())
    return f"{playtest.conditions()}: {', '.join(figures)}; findings {len(playtest.findings())}"


def _portable(finding: Finding) -> Finding:
    """Without its folder, so that the kit is the same wherever it is built."""
    return replace(finding, file=Path(finding.file).name)


def _json(data: Any) -> bytes:
    return (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode()
