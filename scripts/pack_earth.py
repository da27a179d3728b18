"""Packs Natural Earth's 1:10m shapefiles (public domain) into the coast that mapkit ships.

    pip install pyshp
    python scripts/pack_earth.py FOLDER

FOLDER holds, at any depth, the four shapefiles named in SOURCES. They come from
naturalearthdata.com, or from conda-forge's package cartopy_offlinedata.
"""

import sys
from pathlib import Path

import numpy as np
import shapefile
import shapely

from mapkit.games.routes.layout.terrain.earth import EARTH_FILE, STEPS_PER_DEGREE

SOURCES = {
    "land": "ne_10m_land",
    "lakes": "ne_10m_lakes",
    "borders": "ne_10m_admin_0_boundary_lines_land",
    "rivers": "ne_10m_rivers_lake_centerlines",
}


def read(folder, layer):
    with shapefile.Reader(next(folder.rglob(f"{SOURCES[layer]}.shp"))) as reader:
        shapes = [shapely.geometry.shape(shape) for shape in reader.shapes() if shape.points]
    return shapely.get_parts(shapes)


def pack(name, lines, tolerance):
    """Whole numbers that are differences from the point before, since those compress well."""
    lines = shapely.simplify(lines, tolerance)
    points = np.rint(shapely.get_coordinates(lines) * STEPS_PER_DEGREE).astype(np.int32)
    return {
        name: np.ascontiguousarray(np.diff(points, axis=0, prepend=np.int32(0)).T),
        f"{name}_counts": shapely.get_num_coordinates(lines).astype(np.int32),
    }


def main(folder):
    land, lakes = read(folder, "land"), read(folder, "lakes")
    inland_seas = [ring for polygon in land for ring in polygon.interiors]
    lake_islands = [ring for polygon in lakes for ring in polygon.interiors]
    np.savez_compressed(
        EARTH_FILE,
        **pack("land", shapely.get_exterior_ring(land), 0.001),
        **pack("lakes", [*shapely.get_exterior_ring(lakes), *inland_seas], 0.002),
        **pack("lake_islands", lake_islands, 0.002),
        **pack("borders", read(folder, "borders"), 0.003),
        **pack("rivers", read(folder, "rivers"), 0.008),
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
