"""The facts that the two fan maps' rulebook gives, and what every shipped route map promises."""

from itertools import combinations, pairwise

import pytest
import shapely

from mapkit.documents.model import in_language
from mapkit.games.routes.layout.lay_out import lay_out
from mapkit.games.routes.layout.saved import with_layout
from mapkit.games.routes.model.decks import tickets_in_play
from mapkit.games.routes.network import Network
from mapkit.maps.load import load_map

FAN_MAPS = ["rydsgard", "oresund-runt"]
ROUTE_MAPS = [*FAN_MAPS, "starter", "slovenia", "bornholm", "gotland"]
MAIN_LINE = ["Malmö", "Lund", "Örtofta", "Eslöv", "Höör", "Hässleholm", "Älmhult"]
CREDIT = (
    "rules after the fan maps Tåg till Rydsgård and Øresund Runt; board and tickets reconstructed"
)


@pytest.fixture(scope="module")
def maps():
    return {name: load_map(name) for name in ROUTE_MAPS}


@pytest.fixture
def rydsgard(maps):
    return maps["rydsgard"]


@pytest.fixture
def oresund(maps):
    return maps["oresund-runt"]


def deck(loaded):
    return list(tickets_in_play(loaded.map, loaded.rules.values()).values())


def tracks(loaded, *ends):
    return [route for route in loaded.map.routes if route.pair == set(ends)]


def costs(loaded, *ends):
    return [(route.length, route.color, route.locomotives) for route in tracks(loaded, *ends)]


def place(loaded, name):
    return next((city.lat, city.lon) for city in loaded.map.cities if city.name == name)


@pytest.mark.parametrize("name", ROUTE_MAPS)
def test_shipped_map_passes_strict_validation(mapkit, name):
    assert mapkit("validate", "--strict", name).exit_code == 0


@pytest.mark.parametrize("name", ROUTE_MAPS)
def test_shipped_map_has_a_whole_saved_layout_with_no_clash_or_crossing(maps, name):
    layout = lay_out(maps[name].map)
    assert with_layout(maps[name].source.data, layout) == maps[name].source.data
    assert (layout.clashes, layout.crossings) == ((), ())


@pytest.mark.parametrize("name", ROUTE_MAPS)
def test_routes_do_not_cross_in_the_world(maps, name):
    pairs = {route.pair for route in maps[name].map.routes}
    lines = [shapely.LineString([place(maps[name], city) for city in pair]) for pair in pairs]
    assert not any(one.crosses(other) for one, other in combinations(lines, 2))


@pytest.mark.parametrize("name", FAN_MAPS)
def test_five_cards_and_three_tickets_are_dealt_and_rejects_leave_the_game(maps, name):
    for rules in maps[name].rules.values():
        setup, draw = rules.tickets.setup, rules.tickets.draw
        assert rules.cards.hand == 5
        assert (setup.deal, setup.keep, setup.rejects) == ({"regular": 3, "first": 0}, 2, "out")
        assert (draw.deal, draw.keep, draw.rejects) == ({"regular": 3}, 1, "under")


@pytest.mark.parametrize("name", FAN_MAPS)
def test_fan_map_says_that_it_is_a_reconstruction_and_what_to_borrow(maps, name):
    rulebook = maps[name].rules[2].rulebook
    assert "reconstruction" in in_language(maps[name].map.notes, "en")
    assert "rekonstruktion" in in_language(maps[name].map.notes, "sv")
    assert in_language(rulebook["credit"], "en") == CREDIT
    assert "borrow the trains" in in_language(rulebook["borrow"], "en")


@pytest.mark.parametrize(
    ("name", "words"),
    [("rydsgard", ["Teckomatorp", "rullebör"]), ("oresund-runt", ["smørrebrød", "hold da kæft"])],
)
def test_first_player_is_chosen_by_the_maps_joke(maps, name, words):
    joke = in_language(maps[name].rules[2].rulebook["first_player"], "en")
    assert all(word in joke for word in words)


@pytest.mark.parametrize("name", FAN_MAPS)
def test_tickets_are_worth_their_shortest_path_and_some_are_long(maps, name):
    network = Network(maps[name].map)
    journeys = [ticket for ticket in deck(maps[name]) if ticket.end]
    assert all(t.points == network.distance(t.start, t.end) for t in journeys)
    assert sum(ticket.points >= 15 for ticket in journeys) >= 4
    named = {city for ticket in journeys for city in (ticket.start, ticket.end)}
    assert len(named) == len(maps[name].map.cities)


@pytest.mark.parametrize("name", FAN_MAPS)
def test_the_deck_has_a_full_middle_and_no_hole(maps, name):
    points = sorted(ticket.points for ticket in deck(maps[name]) if ticket.end)
    assert sum(points[-1] < 3 * value <= 2 * points[-1] for value in points) >= 0.4 * len(points)
    assert max(high - low for low, high in pairwise(points)) <= 3


@pytest.mark.parametrize(("name", "size"), [("rydsgard", 48), ("oresund-runt", 55)])
def test_the_first_deck_is_a_variant_and_a_journey_in_both_has_one_price(maps, name, size):
    first = deck(load_map(name, ["first-deck"]))
    assert [ticket.deck for ticket in first] == ["first"] * size
    prices = {frozenset(ticket.places): ticket.points for ticket in first}
    assert all(prices.get(frozenset(t.places), t.points) == t.points for t in deck(maps[name]))


def test_rydsgard_has_fewer_trains_with_more_players_and_no_stations(rydsgard):
    assert {n: rules.trains for n, rules in rydsgard.rules.items()} == {2: 40, 3: 35, 4: 30}
    assert not any(rules.station_count for rules in rydsgard.rules.values())


def test_rydsgard_has_about_forty_places_and_tickets(rydsgard):
    assert 38 <= len(rydsgard.map.cities) <= 43
    assert 38 <= sum(ticket.problem is None for ticket in deck(rydsgard)) <= 43
    assert place(rydsgard, "Örtofta") == (55.778, 13.244)


def test_eight_problem_tickets_cost_points_until_there_are_three(rydsgard):
    news = [ticket.problem for ticket in deck(rydsgard) if ticket.problem]
    assert len({item["en"] for item in news}) == len({item["sv"] for item in news}) == 8
    problems = rydsgard.rules[2].problem_tickets
    assert problems.points == [-4, -8, 10]
    assert not problems.last_is_each
    assert not problems.count_as_completed


@pytest.mark.parametrize("ends", [("Hörby", "Tollarp"), ("Helsingborg", "Helsingør")])
def test_angry_landowners_play_as_tunnels(rydsgard, ends):
    assert {route.special for route in tracks(rydsgard, *ends)} == {"landowner"}
    landowner = rydsgard.rules[2].specials["landowner"]
    assert (landowner.reveal, landowner.revealed_locomotives_count) == (3, True)


def test_rydsgards_bridge_is_a_double_five_with_locomotives(rydsgard):
    assert costs(rydsgard, "Malmö", "København") == [(5, "gray", 2), (5, "blue", 1)]
    assert all(route.fixed for route in tracks(rydsgard, "Malmö", "København"))


def test_southern_main_line_is_six_doubles_worth_ten_and_five(rydsgard):
    (line,) = rydsgard.map.bonus_lines
    assert (line.name, line.via, line.awards) == ("Southern Main Line", MAIN_LINE, [10, 5])
    assert line.color == "#32cd32"
    assert [len(tracks(rydsgard, *ends)) for ends in pairwise(MAIN_LINE)] == [2] * 6


def test_rydsgards_open_points_are_variants(rydsgard):
    rules = rydsgard.rules[2]
    assert (rules.doubles.open_from, rules.doubles.open_on_bonus_lines) == (4, False)
    assert rules.awards.longest_path is None
    varied = load_map("rydsgard", ["open-main-line", "longest-path"]).rules[2]
    assert (varied.doubles.open_on_bonus_lines, varied.awards.longest_path) == (True, 10)


@pytest.mark.parametrize(
    "railway",
    [
        "Malmö Svedala Skurup Rydsgård Ystad Tomelilla Simrishamn",
        "Trelleborg Rydsgård",
        "Malmö Dalby Sjöbo Tomelilla",
        "Lund Kävlinge Landskrona Helsingborg Ängelholm",
        "Helsingborg Teckomatorp Eslöv Hörby Tollarp Kristianstad",
        "Helsingborg Åstorp Klippan Hässleholm Kristianstad",
    ],
)
def test_rydsgard_follows_railways_that_ran(rydsgard, railway):
    assert all(tracks(rydsgard, *ends) for ends in pairwise(railway.split()))


def test_oresund_runt_has_trains_and_stations_by_player_count(oresund):
    pieces = {n: (rules.trains, rules.station_count) for n, rules in oresund.rules.items()}
    assert pieces == {2: (45, 0), 3: (40, 1), 4: (35, 1), 5: (35, 2)}
    stations = oresund.rules[5].stations
    assert (stations.costs, stations.unbuilt_points) == ([1, 2], 4)
    assert not load_map("oresund-runt", ["no-stations"]).rules[5].station_count


def test_oresund_runt_has_about_fifty_five_places_and_tickets(oresund):
    assert 53 <= len(oresund.map.cities) <= 57
    assert 53 <= len(deck(oresund)) <= 58
    assert place(oresund, "Limhamn") == (55.58, 12.93)
    assert sum(city.lon < 12 for city in oresund.map.cities) >= 10


def test_oresund_runts_bridge_and_ferries_have_the_rulebooks_costs(oresund):
    assert set(costs(oresund, "Limhamn", "Dragør")) == {(4, "gray", 1)}
    assert set(costs(oresund, "København", "Malmö")) == {(6, "gray", 2)}
    assert tracks(oresund, "Helsingborg", "Helsingør")


def test_crossing_the_sound_always_takes_locomotives(oresund):
    sound = shapely.LineString(
        [(55, 12.6), (55.6, 12.8), (55.9, 12.65), (56.04, 12.65), (56.3, 12.3)]
    )
    crossings = [
        route
        for route in oresund.map.routes
        if sound.crosses(shapely.LineString([place(oresund, city) for city in route.pair]))
    ]
    assert len(crossings) >= 3
    assert all(route.locomotives and route.color == "gray" for route in crossings)


def test_oresund_runt_has_the_longest_path_and_none_of_rydsgards_blocks(oresund):
    assert oresund.rules[2].awards.longest_path == 10
    assert not oresund.map.bonus_lines
    assert not any(route.special for route in oresund.map.routes)
    assert not any(ticket.problem for ticket in oresund.map.tickets)


def test_slovenia_has_country_tickets(maps):
    countries = {country.name for country in maps["slovenia"].map.countries}
    choices = [ticket for ticket in maps["slovenia"].map.tickets if ticket.destinations]
    assert {end for ticket in choices for end, _ in ticket.goals} == countries


def test_bornholm_has_districts_and_fifteen_pieces(maps):
    assert maps["bornholm"].map.districts
    assert {(r.trains, r.awards.districts) for r in maps["bornholm"].rules.values()} == {(15, True)}
