"""Time and quality of board layouts made from nothing, with overlaps counted by shapely.

python -m benchmarks.layout [MAP...]
"""

import sys
import time

from mapkit.games.routes.layout.labels.places import place_labels
from mapkit.games.routes.layout.lay_out import lay_out
from mapkit.games.routes.layout.quality import mean_turn
from mapkit.games.routes.model.map import RouteMap
from mapkit.maps.load import load_map
from tests.games.routes.layout.measuring import city_shapes, count_overlaps, space_shapes
from tests.games.routes.layout.untuned import untuned_map

SEEDS = range(100, 105)
HABITS = {
    "lengths follow distance": {},
    "lengths stray": {"noise": 0.45},
    "four crossings": {"crossings": 4},
    "no positions": {"placed": 0},
}
HEADINGS = [
    "Map",
    "Cities",
    "Spaces",
    "Seconds",
    "Overlaps",
    "Names without room",
    "Mean turn",
    "Farthest end",
]


def measure(map):
    start = time.process_time()
    layout = lay_out(map, reset=True)
    labels = place_labels(map, layout)
    seconds = time.process_time() - start
    return (
        len(map.cities),
        sum(route.length for route in map.routes),
        seconds,
        count_overlaps(space_shapes(layout) + city_shapes(layout)),
        sum(not label.clear for label in labels.values()),
        mean_turn(map, layout) or 0,
        layout.farthest_end,
    )


def report(name, maps):
    """Each figure is the worst among the maps."""
    cities, spaces, seconds, overlaps, names, turn, end = map(
        max, zip(*map(measure, maps), strict=True)
    )
    degrees = f"{turn:.1f}°" if turn else ""
    cells = [name, cities, spaces, f"{seconds:.1f}", overlaps, names, degrees, f"{end:.0f} mm"]
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def main():
    print("| " + " | ".join(HEADINGS) + " |\n" + "|---" * len(HEADINGS) + "|")
    for name in ["rydsgard", "oresund-runt", *sys.argv[1:]]:
        map = load_map(name, draft=True).map
        report(map.name, [map])
    for name, habits in HABITS.items():
        maps = [RouteMap.model_validate(untuned_map(60, seed, **habits)) for seed in SEEDS]
        report(f"Generated: {name}", maps)
    large = untuned_map(500, 100) | {"print": {"board_size": [2400, 1600]}}
    report("Generated: 2400 by 1600 mm board", [RouteMap.model_validate(large)])


if __name__ == "__main__":
    main()
