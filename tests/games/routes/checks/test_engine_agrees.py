"""The validator and the engine agree on what can be claimed and won.

The maps are so small that the engine is asked about every set of tracks that a player can hold.
"""

from itertools import combinations, product

from hypothesis import example, given, settings
from hypothesis import strategies as st

from mapkit.games.routes.checks import balance, bonuses, payment, tickets
from mapkit.games.routes.checks.map_facts import MapFacts
from mapkit.games.routes.engine.codes import NOTHING, TURN
from mapkit.games.routes.engine.game import Holdings, RouteGame
from mapkit.games.routes.model.map import RouteMap
from mapkit.play.chance import Chance
from tests.games.routes.generated import COLORS
from tests.games.routes.support import draft, route, ticket

CITIES = "ABCDE"
PLENTY = 45
CLASSIC = draft(["A B 1"]).rules[2]

quickly = settings(max_examples=150, deadline=None)
lengths = st.integers(1, 3)
trains = st.integers(3, 8) | st.just(PLENTY)
substitutes = st.none() | st.integers(2, 3)
doubles = st.fixed_dictionaries(
    {"open_from": st.integers(2, 4), "open_on_bonus_lines": st.booleans()}
)


def some_cities(fewest, most):
    return st.lists(st.sampled_from(CITIES), min_size=fewest, max_size=most, unique=True)


@st.composite
def networks(draw):
    """Tracks that hold the five cities together, with dead ends and a country among them."""
    pairs = [(draw(st.sampled_from(CITIES[:n])), CITIES[n]) for n in range(1, len(CITIES))]
    pairs += draw(st.lists(some_cities(2, 2), max_size=3))
    dead_ends = draw(some_cities(0, 2))
    return {
        "cities": [{"name": name, "dead_end": name in dead_ends} for name in CITIES],
        "routes": [route(f"{start} {end} {draw(lengths)}") for start, end in pairs],
        "countries": [{"name": "Abroad", "ends": draw(some_cities(1, 2))}],
    }


@st.composite
def lines(draw):
    """A chain of cities with one to three tracks on each stretch, and a line along its start."""
    stretches = ["A B", "B C", "C D"]
    counts = [draw(st.integers(1, most)) for most in (3, 3, 2)]
    routes = [
        route(f"{stretch} {length}")
        for stretch, count in zip(stretches, counts, strict=True)
        for length in [draw(lengths)] * count
    ]
    line = {"name": "Line", "via": list(CITIES[: draw(st.integers(2, 3))]), "awards": [3, 2, 1]}
    return {"cities": [{"name": c} for c in "ABCD"], "routes": routes, "bonus_lines": [line]}


def game_of(data, players=2, **changes):
    rules = CLASSIC.model_validate(CLASSIC.model_dump() | changes)
    return RouteGame(RouteMap.model_validate({"name": "Small"} | data), rules, players)


def found(check, game, *codes):
    faults = check(MapFacts(game.map, {game.players: game.rules}))
    return [fault for fault in faults if fault.check.code in codes]


def board_after(game, claims):
    """The board after each (track, player) in turn, or None if the engine bars one."""
    board = game.empty_state(Chance()).board
    for track, player in claims:
        if not board.is_open(track, player) or game.map.routes[track].length > board.trains[player]:
            return None
        board.build_track(track, player)
    return board


def scores(game):
    """The first player's score with every ticket, for each set of tracks that one can hold."""
    tracks = range(len(game.map.routes))
    for held in (held for size in tracks for held in combinations(tracks, size + 1)):
        if board_after(game, [(track, 0) for track in held]):
            holdings = Holdings(held, range(len(game.map.tickets)))
            yield game.end_position([holdings, Holdings()], {}).scored().scores[0]


def claim_all(game):
    """The board once each player in turn has taken what is open, whatever their trains."""
    board = game.empty_state(Chance()).board
    for player, track in product(range(game.players), range(len(game.map.routes))):
        if board.is_open(track, player):
            board.build_track(track, player)
    return board


@quickly
@given(st.data())
def test_a_route_is_reported_if_and_only_if_the_whole_deck_cannot_claim_it(data):
    draw, few = data.draw, st.integers(0, 4)
    track = route(f"A B {draw(st.integers(1, 6))} {draw(st.sampled_from(['red', 'gray']))}")
    track |= {"locomotives": draw(st.integers(0, track["length"])), "special": "toll"}
    wild = {key: draw(st.booleans()) for key in ("wild_on_routes", "wild_on_ferries")}
    toll = {"substitute": draw(substitutes), "locomotives_wild": draw(st.none() | st.booleans())}
    colors = {color: draw(few) for color in COLORS[:3]}
    game = game_of(
        {"cities": [{"name": "A"}, {"name": "B"}], "routes": [track]},
        trains=draw(trains),
        cards={"colors": colors, "locomotives": draw(few), "hand": 0, "draw": 2},
        locomotives=wild | {"wild_on_stations": True, "ferry_substitute": draw(substitutes)},
        specials={"toll": toll},
    )
    state = game.empty_state(Chance())
    state.board.phase, state.board.setting_up = TURN, False
    for card, count in enumerate([*colors.values(), game.rules.cards.locomotives]):
        state.cards.give(state.seats[0], card, count)
    claims = [a for a in state.legal_actions() if state.action_name(a).startswith("claim")]
    assert bool(found(payment.check, game, "unpayable-route", "route-too-long")) == (not claims)


@quickly
@given(networks(), st.permutations([*CITIES, "Abroad"]), trains)
def test_a_ticket_is_reported_if_and_only_if_no_tracks_complete_it(data, places, trains):
    game = game_of(data | {"tickets": [ticket(f"{places[0]} {places[1]} 5")]}, trains=trains)
    can_win = any(score.goal_reached[0] != NOTHING for score in scores(game))
    assert bool(found(tickets.check_against_rules, game, "impossible-ticket")) == (not can_win)


SPLIT = {
    "cities": [{"name": "A"}, {"name": "B", "dead_end": True}, {"name": "C"}],
    "routes": [route("A B 1"), route("B C 1")],
}


@quickly
@given(networks(), some_cities(1, 4), trains)
@example(SPLIT, ["A", "C"], PLENTY)
@example(SPLIT, ["B", "A", "C"], PLENTY)
def test_a_district_is_reported_if_no_tracks_join_it(data, cities, trains):
    district = {"name": "Shire", "cities": cities, "points": 5}
    game = game_of(data | {"districts": [district]}, trains=trains, awards={"districts": True})
    can_win = any(score.counts[0] for score in scores(game))
    if found(bonuses.check, game, "unwinnable-award"):
        assert not can_win
    # The validator has only a lower bound on the trains that three or more cities take.
    elif trains == PLENTY or len(cities) <= 2:
        assert can_win


@quickly
@given(lines(), st.integers(2, 4), doubles, trains)
def test_the_first_place_reported_on_a_line_is_the_first_that_nobody_takes(
    data, players, doubles, trains
):
    game = game_of(data, players, doubles=doubles, trains=trains)
    state, on_line = game.empty_state(Chance()), game.map.bonus_lines[0].stretches
    board = state.board
    for player, (track, each) in product(range(players), enumerate(game.map.routes)):
        affordable = each.length <= board.trains[player]
        if each.pair in on_line and board.is_open(track, player) and affordable:
            board.build_track(track, player)
    state.note_finishers(True)
    faults = found(bonuses.check, game, "unwinnable-award", "bonus-line-too-long")
    places = [fault.path[-1] if "awards" in fault.path else 0 for fault in faults]
    assert min(places, default=3) == board.finished_count(0)


@quickly
@given(lines(), st.integers(3, 4), doubles, st.integers(1, 6))
def test_too_few_spaces_are_reported_if_and_only_if_trains_are_left_over(
    data, players, doubles, trains
):
    game = game_of(data, players, doubles=doubles, trains=trains)
    left_over = sum(claim_all(game).trains[:players])
    assert bool(found(balance.check, game, "too-few-spaces")) == (left_over > 0)
