"""Packs the geography that mapkit ships. All of it is in the public domain.

    pip install pyshp
    python scripts/pack_earth.py FOLDER

FOLDER holds, at any depth, Natural Earth's 1:10m shapefiles that SOURCES names, and NOAA's
etopo5.cdf. The first come from naturalearthdata.com, or from conda-forge's package
cartopy_offlinedata; the second is in Debian's package ferret-datasets.
"""

import json
import re
import string
import sys
from difflib import SequenceMatcher
from pathlib import Path

import numpy as np
import shapefile
import shapely
from scipy.io import netcdf_file

from mapkit.games.routes.layout.terrain.packed import (
    ATLAS_FILE,
    EARTH_FILE,
    STEPS_PER_DEGREE,
)

SOURCES = {
    "land": "ne_10m_land",
    "lakes": "ne_10m_lakes",
    "borders": "ne_10m_admin_0_boundary_lines_land",
    "rivers": "ne_10m_rivers_lake_centerlines",
    "railways": "ne_10m_railroads",
    "seas": "ne_10m_geography_marine_polys",
    "ranges": "ne_10m_geography_regions_polys",
    "countries": "ne_10m_admin_0_countries",
    "provinces": "ne_10m_admin_1_states_provinces_lakes",
}
LANGUAGES = "de el es fr hu id it ja ko nl pl pt ru sv tr uk vi zh"


def records(folder, layer):
    """Each shape, with its fields by their names in lower case."""
    path = next(folder.rglob(f"{SOURCES[layer]}.shp"))
    with shapefile.Reader(path) as reader:
        return [
            (
                shapely.geometry.shape(each.shape),
                {key.lower(): value for key, value in each.record.as_dict().items()},
            )
            for each in reader.shapeRecords()
            if each.shape.points
        ]


def read(folder, layer):
    return shapely.get_parts([shape for shape, _ in records(folder, layer)])


def pack(name, lines, tolerance, step=1):
    """Whole numbers that are differences from the point before, since those compress well."""
    lines = shapely.simplify(lines, tolerance)
    points = np.rint(shapely.get_coordinates(lines) * STEPS_PER_DEGREE / step).astype(np.int32)
    return {
        name: np.ascontiguousarray(np.diff(points * step, axis=0, prepend=np.int32(0)).T),
        f"{name}_counts": shapely.get_num_coordinates(lines).astype(np.int32),
    }


def railways(folder):
    found = records(folder, "railways")
    lines, owners = shapely.get_parts([shape for shape, _ in found], return_index=True)
    fields = [found[owner][1] for owner in owners]
    # The data shows a main line at smaller scales than a branch: from rank 4 down to rank 10.
    weights = [10 - each["scalerank"] + 3 * (each["mult_track"] == 2) for each in fields]
    return pack("railways", lines, 0.004) | {
        "railways_weights": np.array(weights, np.uint8),
        "railways_ferries": np.array([each["featurecla"] == "Railroad ferry" for each in fields]),
    }


def named_areas(layer, found, tolerance, describe):
    """The outer rings, the record that each belongs to, and the records as JSON."""
    parts, owners = shapely.get_parts([shape for shape, _ in found], return_index=True)
    largest = np.array([shape.area for shape, _ in found])[owners]
    kept = shapely.area(parts) >= np.minimum(4 * tolerance**2, largest / 10)
    text = json.dumps([describe(fields) for _, fields in found], ensure_ascii=False)
    return pack(layer, shapely.get_exterior_ring(parts[kept]), tolerance, step=5) | {
        f"{layer}_owners": owners[kept].astype(np.int16),
        f"{layer}_names": np.frombuffer(text.encode(), np.uint8),
    }


def translated(english, fields):
    names = {code: re.sub(r" \(.*", "", fields[f"name_{code}"] or "") for code in LANGUAGES.split()}
    return {"en": english} | {
        code: name for code, name in names.items() if name not in ("", english)
    }


def sea_or_range(fields):
    """The translations are Wikidata's. Where its English differs, they name something else."""
    own = string.capwords(fields["name"]) if fields["name"].isupper() else fields["name"]
    own = own.replace("Mts.", "Mountains").replace("Ra.", "Range").replace(" Of ", " of ")
    linked = fields["name_en"] or ""
    if SequenceMatcher(None, own.lower(), linked.lower()).ratio() < 0.75:
        return {"en": own}
    return translated(linked.replace(" mountains", " Mountains"), fields)


def country(fields):
    # The short form: "China", and not "People's Republic of China".
    return translated(min(fields["name_en"], fields["name_long"], fields["admin"], key=len), fields)


def province(fields):
    return {"province": fields["name"], "region": fields["region"], "country": fields["admin"]}


def heights(folder):
    """Square roots of metres above the sea, from the south pole and from Greenwich eastward."""
    with netcdf_file(next(folder.rglob("etopo5.cdf")), mmap=False) as file:
        metres = file.variables["ROSE"][:]
    return {"heights": np.rint(np.sqrt(np.maximum(metres, 0))).astype(np.uint8)}


def pack_coast(folder):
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


def pack_atlas(folder):
    def named(layer, wanted=lambda kind: True):
        found = records(folder, layer)
        return [each for each in found if each[1]["name"] and wanted(each[1]["featurecla"])]

    seas = named("seas", lambda kind: kind not in ("river", "reef", "generic"))
    ranges = named("ranges", lambda kind: kind == "Range/mtn")
    np.savez_compressed(
        ATLAS_FILE,
        **railways(folder),
        **heights(folder),
        **named_areas("seas", seas, 0.04, sea_or_range),
        **named_areas("ranges", ranges, 0.04, sea_or_range),
        **named_areas("countries", named("countries"), 0.03, country),
        **named_areas("provinces", named("provinces"), 0.02, province),
    )


if __name__ == "__main__":
    pack_coast(Path(sys.argv[1]))
    pack_atlas(Path(sys.argv[1]))
