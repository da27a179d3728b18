"""The routes that a designer asks for: a table of pairs of towns, or a drawing of lines."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from pathlib import Path

import numpy as np
import shapely
from scipy.spatial import KDTree

from mapkit.documents.errors import MapkitError
from mapkit.documents.tables.geography import Feature, read_features
from mapkit.documents.wording import listed, shown
from mapkit.games.routes.design.draft.landscape import Landscape
from mapkit.games.routes.design.draft.line_network import LineNetwork, Pair
from mapkit.games.routes.design.draft.spread_towns import distances
from mapkit.games.routes.design.proposal import Change, Json
from mapkit.games.routes.layout.arrays import Reals, as_rows
from mapkit.games.routes.tables.importing.town_pairs import read_town_pairs

# For each pair of towns, what the designer says of each of its tracks.
OwnRoutes = dict[Pair, list[Json]]

_DRAWINGS = (".geojson", ".kml", ".kmz")
# As shares of the usual distance between neighbours: how near a line must come to serve a town,
# and to meet another line.
_REACH, _GAP = 0.22, 0.05
_MOST_POINTS = 200_000


def read_own_routes(
    path: Path, names: Sequence[str], landscape: Landscape, encoding: str | None = None
) -> tuple[OwnRoutes, list[Change]]:
    """The routes, and what the designer should be told of the file."""
    if _is_drawing(path):
        return _from_drawing(path, landscape)
    routes: OwnRoutes = {}
    pairs, remarks = read_town_pairs(path, names, encoding)
    for entry in pairs:
        start, end = sorted(names.index(entry.pop(key)) for key in ("from", "to"))
        routes.setdefault((start, end), []).append(entry)
    return routes, [Change(f"check {path.name}", remark) for remark in remarks]


def _is_drawing(path: Path) -> bool:
    if path.suffix.lower() != ".json" or not path.is_file():
        return path.suffix.lower() in _DRAWINGS
    with path.open("rb") as file:
        return b'"coordinates"' in file.read(2**20)


def _from_drawing(path: Path, landscape: Landscape) -> tuple[OwnRoutes, list[Change]]:
    features = [each for each in read_features(path) if each.shape == "line"]
    runs = [(each, run) for each in features for run in each.parts if len(set(run)) > 1]
    if not runs:
        raise MapkitError(f"{path}: has no lines; draw each railway as a line through its towns")
    towns = as_rows(landscape.places)
    usual = float(np.median(np.sort(distances(towns), axis=1)[:, 1])) or landscape.extent
    shapes = [shapely.LineString(_in_plane(run, landscape)) for _, run in runs]
    step = max(_GAP * usual, shapely.length(shapes).sum() / _MOST_POINTS)
    lines = [shapely.get_coordinates(line) for line in shapely.segmentize(shapes, step)]
    # Each line by itself first, since two that run side by side are no junction.
    pairs, rest = set[Pair](), []
    for number, line in enumerate(lines):
        stops, whole = _stops(line, towns, _REACH * usual)
        pairs |= {(min(pair), max(pair)) for pair in pairwise(stops)}
        rest += [] if whole else [number]
    idle = []
    if rest:
        network = LineNetwork(lines, towns, step, _REACH * usual)
        pairs |= {pair for pair, link in network.links().items() if np.isin(link.lines, rest).any()}
        idle = [_called(runs[number][0]) for number in sorted(network.idle_lines & set(rest))]
    if not pairs:
        unit = "longitude and latitude" if landscape.projection else "the towns' own x and y"
        raise MapkitError(f"{path}: no line passes two of the towns; draw the lines in {unit}")
    notes = [f"left out {listed(dict.fromkeys(idle), most=8)}, for joining no two towns"]
    return {pair: [{}] for pair in sorted(pairs)}, [
        Change(f"check {path.name}", note) for note in notes if idle
    ]


def _stops(line: Reals, towns: Reals, reach: float) -> tuple[list[int], bool]:
    """The towns that a line passes, in order, and whether it both starts and ends at one."""
    away, nearest = KDTree(towns).query(line, distance_upper_bound=reach)
    stops = [town for town, _ in groupby(nearest[np.isfinite(away)].tolist())]
    return stops, len(stops) > 1 and bool(np.isfinite(away[[0, -1]]).all())


def _in_plane(run: list[tuple[float, float]], landscape: Landscape) -> Reals:
    rows = np.array(run)
    if not (projection := landscape.projection):
        return rows
    # The turn of the globe on which the towns lie.
    middle = projection.back(landscape.places)[:, 0].mean()
    rows[:, 0] = (rows[:, 0] - middle + 180) % 360 - 180 + middle
    return as_rows(projection.points(rows))


def _called(feature: Feature) -> str:
    name = feature.properties.get("name")
    return shown(str(name)) if name else feature.place
