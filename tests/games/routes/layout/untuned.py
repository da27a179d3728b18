"""Seeded maps that nobody tuned the layout for. The benchmark uses them too."""

import math
import random
from itertools import combinations

import numpy as np
from scipy.spatial import Delaunay

COLORS = ["red", "orange", "yellow", "green", "blue", "purple", "white", "black", "gray"]


def untuned_map(cities, seed, *, noise=0.15, crossings=0, placed=1.0):
    """Scattered towns joined to their neighbours, by routes that roughly follow distance.

    `noise` is how far lengths stray from distance, and `placed` the share with a position.
    """
    chance = random.Random(seed)
    scale = min(1, math.sqrt(cities / 36)) * max(1, math.sqrt(cities / 60))
    points = _scattered(chance, cities, 720 * scale, 450 * scale)
    names = [
        f"{chance.choice(['Ash', 'Bramble', 'Cold', 'West Elm'])}ton {i}" for i in range(cities)
    ]
    routes = []
    for a, b in _pairs(chance, points, crossings):
        spaces = (math.dist(points[a], points[b]) / 28 - 0.6) * chance.lognormvariate(0, noise)
        length = max(1, min(6, round(spaces)))
        for _ in range(chance.choices([1, 2, 3], [78, 20, 2])[0]):
            routes.append(
                {"from": names[a], "to": names[b], "length": length, "color": chance.choice(COLORS)}
            )
            length = max(1, length - (chance.random() < 0.1))
    towns = [
        {"name": name} | ({"sketch": [round(x), round(y)]} if chance.random() < placed else {})
        for name, (x, y) in zip(names, points, strict=True)
    ]
    return {"name": f"Untuned {seed}", "ruleset": "classic", "cities": towns, "routes": routes}


def _scattered(chance, count, width, height):
    points, apart = [], 0.4 * math.sqrt(width * height / count)
    while len(points) < count:
        point = chance.uniform(0, width), chance.uniform(0, height)
        if all(math.dist(point, other) > apart for other in points):
            points.append(point)
    return points


def _pairs(chance, points, crossings):
    """Sides of the Delaunay triangles, less the longest of each flat one; then some diagonals."""
    mesh = Delaunay(np.array(points))
    pairs, flat = set(), set()
    for corners in mesh.simplices.tolist():
        sides = sorted(
            (math.dist(points[a], points[b]), (a, b)) for a, b in combinations(sorted(corners), 2)
        )
        pairs |= {pair for _, pair in sides}
        if sides[2][0] > 0.74 * (sides[0][0] + sides[1][0]):
            flat.add(sides[2][1])
    diagonals = {
        tuple(sorted(set(mesh.simplices[a].tolist()) ^ set(mesh.simplices[b].tolist())))
        for a, neighbours in enumerate(mesh.neighbors)
        for b in neighbours
        if b >= 0
    }
    near = sorted(diagonals, key=lambda pair: math.dist(*(points[i] for i in pair)))[: len(points)]
    return sorted(pairs - flat) + chance.sample(near, crossings)
