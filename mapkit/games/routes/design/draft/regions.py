"""Puts each town of a draft in a region: a real province where there are any."""

from collections.abc import Sequence

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from mapkit.games.routes.design.draft.landscape import Landscape
from mapkit.games.routes.layout.arrays import as_rows
from mapkit.games.routes.layout.terrain.atlas import provinces_of
from mapkit.games.routes.model.map import City

# The board of Italy has 17 regions, of about three towns each.
_TOWNS_A_REGION, _MOST_REGIONS, _FEWEST_REGIONS = 2.6, 18, 6
_LEVELS = ("province", "region", "country")
# The data has these two in English, and the rest of Italy in Italian.
_LOCAL = {"Sicily": "Sicilia", "Apulia": "Puglia"}


def regions_of(towns: Sequence[City], landscape: Landscape) -> tuple[list[str], bool]:
    """Each town's region, and whether they are real."""
    wanted = max(2, min(_MOST_REGIONS, round(len(towns) / _TOWNS_A_REGION)))
    provinces = provinces_of(landscape.degrees) if landscape.is_real else []
    levels = [
        [
            next(filter(None, map(province.get, _LEVELS[level:])), town.name)
            for town, province in zip(towns, provinces, strict=True)
        ]
        for level in range(len(_LEVELS) if provinces else 0)
    ]
    levels = [names for names in levels if len(set(names)) >= min(_FEWEST_REGIONS, wanted)]
    if levels:
        best = min(levels, key=lambda names: abs(np.log(len(set(names)) / wanted)))
        return [_LOCAL.get(name, name) for name in best], True
    groups = fcluster(linkage(as_rows(landscape.places), "ward"), wanted, "maxclust").tolist()
    ranked = sorted(zip(groups, towns, strict=True), key=lambda each: each[1].population or 0)
    seats = {group: town.name for group, town in ranked}
    return [seats[group] for group in groups], False
