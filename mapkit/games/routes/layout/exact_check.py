"""The exact test of a layout. It is plain Python, since `validate` runs it on every saved board."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain, islice, product
from typing import Generic, TypeVar

from mapkit.games.routes.layout.bundles import Bundle
from mapkit.games.routes.layout.shapes import Arc, Clash, Curve, Oblong
from mapkit.games.routes.layout.sizes import Sizes

MOST_CLASHES = 200
SHARPEST_BEND = 170.0
# With more bare rail than this at each end, in units, a route no longer reads as one.
_LONGEST_APPROACH = 75
_MOST_RAIL_POINTS = 30
_MOVE_IN = "move it in, or use a larger print.board_size"

# A bundle, and the bundle or city that it runs into; None is the edge of the board.
_Hit = tuple[Bundle, Bundle | str | None]
T = TypeVar("T")


class Grid(Generic[T]):
    """Finds the things within one cell's width of a point."""

    def __init__(self, cell: float) -> None:
        self._cell = cell
        self._cells: dict[tuple[int, int], list[T]] = {}

    def add(self, point: complex, thing: T) -> None:
        key = int(point.real // self._cell), int(point.imag // self._cell)
        self._cells.setdefault(key, []).append(thing)

    def near(self, point: complex) -> Iterator[T]:
        x, y = int(point.real // self._cell), int(point.imag // self._cell)
        for cell in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            if cell in self._cells:
                yield from self._cells[cell]


def find_clashes(
    cities: Mapping[str, complex], curves: Mapping[Bundle, Curve | None], sizes: Sizes
) -> list[Clash]:
    """Where a bundle has no curve yet, only the distance between its cities is judged."""
    return list(_clashes(tuple(cities.items()), tuple(curves.items()), sizes))


# After an edit, the same board is judged as it is fitted, as it is drawn and as it is validated.
@lru_cache(maxsize=4)
def _clashes(
    places: tuple[tuple[str, complex], ...],
    laid: tuple[tuple[Bundle, Curve | None], ...],
    sizes: Sizes,
) -> list[Clash]:
    cities, curves = dict(places), dict(laid)
    unfit = {b: clash for b in curves if (clash := _wrong_distance(b, cities, sizes))}
    fitting = {b: curve for b, curve in curves.items() if curve and b not in unfit}
    found = chain(
        _city_clashes(cities, sizes),
        unfit.values(),
        (_clash(*hit, sizes) for hit in _distinct(_hits(fitting, cities, sizes))),
        _rails_through_cities(fitting, cities, sizes),
    )
    return list(islice(found, MOST_CLASHES))


def _city_clashes(cities: Mapping[str, complex], sizes: Sizes) -> Iterator[Clash]:
    radius = sizes.city_radius
    seen: Grid[str] = Grid(2 * radius)
    for name, point in cities.items():
        if not _in_play(point, radius, radius, sizes):
            yield Clash(f"{name} {_outside(sizes)}", _MOVE_IN, cities=(name,), off_board=True)
        for other in seen.near(point):
            if abs(cities[other] - point) < 2 * radius:
                yield Clash(f"{name} lies on {other}", "move one of them", cities=(name, other))
        seen.add(point, name)


def _wrong_distance(bundle: Bundle, cities: Mapping[str, complex], sizes: Sizes) -> Clash | None:
    if bundle.is_stub or bundle.start not in cities or bundle.end not in cities:
        return None
    start, end = cities[bundle.start], cities[bundle.end]
    distance, span = abs(end - start), sizes.span(bundle.length)
    longest = Arc(start, end, SHARPEST_BEND if bundle.bend is None else bundle.bend)
    if longest.length < sizes.least_span(bundle.length):
        advice = "move them apart or make the route shorter"
    elif distance > span * 1.4 + 2 * _LONGEST_APPROACH * sizes.unit:
        advice = "move them closer or make the route longer"
    else:
        return None
    problem = (
        f"{bundle.name} is {bundle.length} long and wants about {span:.0f} mm, "
        f"but its cities are {distance:.0f} mm apart"
    )
    return Clash(problem, advice, bundle.routes, mild=distance > span, no_curve_fits=True)


def _hits(
    curves: Mapping[Bundle, Curve], cities: Mapping[str, complex], sizes: Sizes
) -> Iterator[_Hit]:
    reach, radius = abs(complex(sizes.space_length, sizes.space_width)), sizes.city_radius
    stations = _grid_of(cities, reach / 2 + radius)
    laid: Grid[tuple[Bundle, Oblong]] = Grid(reach)
    for bundle, curve in curves.items():
        for space in (s for track in bundle.tracks(curve, sizes).values() for s in track.spaces):
            if not _box_in_play(space, sizes):
                yield bundle, None
            for city in stations.near(space.middle):
                if space.distance_to(cities[city]) < radius:
                    yield bundle, city
            for other, box in laid.near(space.middle):
                if abs(box.middle - space.middle) < reach and box.overlaps(space):
                    yield bundle, other
            laid.add(space.middle, (bundle, space))


def _rails_through_cities(
    curves: Mapping[Bundle, Curve], cities: Mapping[str, complex], sizes: Sizes
) -> Iterator[Clash]:
    """A rail through a third city would seem to stop there."""
    stations = _grid_of(cities, sizes.city_radius)
    for bundle, curve in curves.items():
        passed = {
            city
            for point in _bare_rail(curve, sizes)
            for city in stations.near(point)
            if abs(cities[city] - point) < sizes.city_radius and city not in bundle.ends
        }
        for city in sorted(passed):
            problem = f"the rail of {bundle.name} runs through {city}"
            yield Clash(
                problem, "bend the route or make it longer", bundle.routes, (city,), mild=True
            )


def _grid_of(cities: Mapping[str, complex], cell: float) -> Grid[str]:
    grid: Grid[str] = Grid(cell)
    for name, point in cities.items():
        grid.add(point, name)
    return grid


def _bare_rail(curve: Curve, sizes: Sizes) -> Iterator[complex]:
    half, radius = sizes.space_length / 2, sizes.city_radius
    starts = (2 * radius, *(stop + half for stop in curve.stops))
    ends = (*(stop - half for stop in curve.stops), curve.arc.length - 2 * radius)
    for start, end in zip(starts, ends, strict=True):
        for step in range(min(int((end - start) / radius), _MOST_RAIL_POINTS)):
            yield curve.arc.at(start + (step + 1) * radius)[0]


def _distinct(hits: Iterable[_Hit]) -> Iterator[_Hit]:
    seen = set()
    for hit in hits:
        if hit not in seen:
            seen.add(hit)
            yield hit


def _clash(bundle: Bundle, hit: Bundle | str | None, sizes: Sizes) -> Clash:
    if hit is None:
        return Clash(f"{bundle.name} {_outside(sizes)}", _MOVE_IN, bundle.routes, off_board=True)
    if isinstance(hit, str):
        advice = _more_room(bundle, sizes) if hit in bundle.ends else f"bend it or move {hit}"
        return Clash(f"{bundle.name} runs over {hit}", advice, bundle.routes, (hit,))
    if hit == bundle:
        advice = "bend it less, or move its cities apart"
        return Clash(f"the spaces of {bundle.name} overlap", advice, bundle.routes)
    longer = max(hit, bundle, key=lambda each: each.length)
    change = f"make {longer.name} shorter" if longer.length > 1 else "drop one of them"
    advice = f"{change}, or give their cities more room"
    return Clash(f"{bundle.name} overlaps {hit.name}", advice, bundle.routes + hit.routes)


def _more_room(bundle: Bundle, sizes: Sizes) -> str:
    apart = f"put its cities about {sizes.span(bundle.length):.0f} mm apart"
    return f"{apart}, or make the route shorter" if bundle.length > 1 else apart


def _outside(sizes: Sizes) -> str:
    return f"is not inside the score track of the {sizes.width:g} by {sizes.height:g} mm board"


def _box_in_play(box: Oblong, sizes: Sizes) -> bool:
    cos, sin = abs(box.direction.real), abs(box.direction.imag)
    across, down = box.length * cos + box.width * sin, box.length * sin + box.width * cos
    return _in_play(box.middle, across / 2, down / 2, sizes)


def _in_play(point: complex, across: float, down: float, sizes: Sizes) -> bool:
    left, top = sizes.frame + across, sizes.frame + down
    return left <= point.real <= sizes.width - left and top <= point.imag <= sizes.height - top
