import cmath
import math

import pytest

from mapkit.games.routes.layout.lay_out import lay_out
from mapkit.games.routes.layout.rotation import best_turn, ignores_the_turn, north_on
from mapkit.games.routes.layout.saved import with_layout
from mapkit.games.routes.model.map import RouteMap
from tests.games.routes.layout.measuring import sketched

PLACES = {"South": (50, 10), "North": (51, 10), "East": (50.5, 11.4)}
ROUTES = [("South", "North", 3), ("North", "East", 3), ("South", "East", 3)]


def triangle(placed=True, **settings):
    cities = [
        {"name": name} | ({"lat": lat, "lon": lon} if placed else {})
        for name, (lat, lon) in PLACES.items()
    ]
    return sketched({}, ROUTES, print=settings) | {"cities": cities}


def step(data, start="South", end="North"):
    cities = lay_out(RouteMap.model_validate(data)).cities
    return complex(*cities[end]) - complex(*cities[start])


def degrees(turned, unturned):
    return math.degrees(cmath.phase(turned / unturned))


@pytest.mark.parametrize("placed", [True, False])
@pytest.mark.parametrize("rotation", [40, -90])
def test_rotation_turns_the_cities_clockwise(placed, rotation):
    turned, unturned = step(triangle(placed, rotation=rotation)), step(triangle(placed))
    assert degrees(turned, unturned) == pytest.approx(rotation, abs=5)


def test_map_without_positions_can_be_mirrored():
    plain, mirrored = triangle(False), triangle(False, mirror=True)
    for end in ("North", "East"):
        expected = -step(plain, end=end).conjugate()
        assert degrees(step(mirrored, end=end), expected) == pytest.approx(0, abs=5)


def test_compass_turns_with_the_geography():
    map = RouteMap.model_validate(triangle(rotation=40))
    assert north_on(map, lay_out(map)) == 40
    assert not ignores_the_turn(map, lay_out(map))


def test_saved_layout_does_not_move_and_its_compass_stays_true():
    before = lay_out(RouteMap.model_validate(triangle()))
    map = RouteMap.model_validate(with_layout(triangle(rotation=60), before))
    assert lay_out(map).cities == before.cities
    assert north_on(map, before) == pytest.approx(0, abs=4)
    assert ignores_the_turn(map, before)


def test_turn_is_taken_only_for_a_clear_gain():
    strip = [complex(x, y) for x in (0, 3) for y in (0, 2)]
    assert best_turn(strip, None) == 0
    assert best_turn([point * cmath.rect(1, 0.03) for point in strip], None) == 0
    assert best_turn([point * cmath.rect(1, math.radians(30)) for point in strip], None) == -30
