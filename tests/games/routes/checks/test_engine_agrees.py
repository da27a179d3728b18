"""The validator and the engine agree on what can be claimed and won.

The maps are so small that the engine is asked about every set of tracks that a player can hold.
"""

from itertools import combinations, permutations, product

from hypothesis import example, given, settings
from hypothesis import strategies as st

from mapkit.games.routes.checks import balance, bonuses, payment, tickets
from mapkit.games.routes.checks.map_facts import MapFacts
from mapkit.games.routes.engine.codes import ALL_STOCKS, NOTHING, TURN
from mapkit.games.routes.engine.game import Holdings, RouteGame
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.rules.count import counts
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
extras = st.sampled_from([0, 0, 1, 2])
doubles = st.fixed_dictionaries(
    {"open_from": st.integers(2, 4), "open_on_bonus_lines": st.booleans()}
)
claim_rules = st.fixed_dictionaries(
    {},
    optional={
        "steep": st.just({"where": {"length": [1, 1]}, "extra_trains": 2}),
        "fast": st.just({"where": {"length": [3, 3]}, "shared": True}),
    },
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
    rules = CLASSIC.model_validate(CLASSIC.model_dump(by_alias=True) | changes)
    return RouteGame(RouteMap.model_validate({"name": "Small"} | data), rules, players)


def found(check, game, *codes):
    faults = check(MapFacts(game.map, {game.players: game.rules}))
    return [fault for fault in faults if fault.check.code in codes]


def board_after(game, claims):
    """The board after each (track, player) in turn, or None if the engine bars one."""
    board = game.empty_state(Chance()).board
    for track, player in claims:
        if not board.is_open(track, player) or board.trains_due[track] > board.trains[player]:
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
        on_claim={"steep": {"extra_cards": draw(extras), "extra_trains": draw(extras)}},
    )
    state = game.empty_state(Chance())
    state.board.phase, state.board.setting_up = TURN, False
    for card, count in enumerate([*colors.values(), game.rules.cards.locomotives]):
        state.cards.give(state.seats[0], card, count)
    claims = [a for a in state.legal_actions() if state.action_name(a).startswith("claim")]
    assert bool(found(payment.check, game, "unpayable-route", "route-too-long")) == (not claims)


@quickly
@given(networks(), st.permutations([*CITIES, "Abroad"]), st.integers(0, 3), trains, claim_rules)
def test_a_ticket_is_reported_if_and_only_if_no_tracks_complete_it(
    data, places, stops, trains, on_claim
):
    journey = ticket(f"{places[0]} {places[1]} 5", via=places[2 : 2 + stops])
    game = game_of(data | {"tickets": [journey]}, trains=trains, on_claim=on_claim)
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
    else:
        assert can_win or len(cities) == 1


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
@given(lines(), st.integers(3, 4), doubles, st.integers(1, 6), claim_rules)
def test_too_few_spaces_are_reported_if_and_only_if_trains_are_left_over(
    data, players, doubles, trains, on_claim
):
    game = game_of(data, players, doubles=doubles, trains=trains, on_claim=on_claim)
    left_over = sum(claim_all(game).trains[:players])
    assert bool(found(balance.check, game, "too-few-spaces")) == (left_over > 0)


@settings(max_examples=80, deadline=None)
@given(networks(), st.sampled_from(sorted(counts())), trains, claim_rules, st.data())
def test_an_award_is_reported_only_if_no_tracks_reach_its_count(data, kind, trains, on_claim, more):
    draw, count = more.draw, counts()[kind]
    for entry in (*data["cities"], *data["routes"]):
        entry["tags"] = sorted(draw(st.sets(st.sampled_from("xy"))))
    for city in data["cities"]:
        city["region"] = draw(st.sampled_from([None, "East", "West"]))
    needs = {"between": ["x", "y"], "via": draw(some_cities(2, 3)), "of": ["coins", "seals"]}
    award = {key: needs[key] for key in count.needs} | {"count": kind, "each": 1}
    award["at_least"] = 1 if count.arm == "joined" else draw(st.integers(1, 6))
    if count.picks in ("routes", "cities") and draw(st.booleans()):
        award["where"] = {"tag": "x"}
    takes = {"within": draw(st.sampled_from(["all", "best_network"])), "double_regions": ["East"]}
    award |= {key: takes[key] for key in count.takes}
    game = game_of(
        data | {"tickets": [ticket("A C 3"), ticket("B Abroad 3")]},
        trains=trains,
        scoring={"prize": award},
        counters={"coins": {"start": 1}, "seals": {"stock": 3}},
        on_claim=on_claim | {"seal": {"where": {"tag": "y"}, "gain": {"seals": 1}}},
    )
    prize = len(game.tables.awards) - 1
    best = max((score.counts[prize] for score in scores(game)), default=0)
    if found(bonuses.check, game, "unwinnable-award", "bonus-line-gap", "bonus-line-too-long"):
        assert best < award["at_least"]
    elif (
        kind in ("routes", "line") and award.get("within", "all") == "all" and "where" not in award
    ):
        assert best >= award["at_least"]


@settings(max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 2)), min_size=3, max_size=3), st.data())
def test_a_toll_is_reported_only_if_no_order_of_claims_pays_it(amounts, more):
    routes = [
        route(f"{ends} 1", amount=toll, tags=[str(gain)])
        for ends, (toll, gain) in zip(["A B", "A B", "B C"], amounts, strict=True)
    ]
    on_claim = {str(n): {"where": {"tag": str(n)}, "gain": {"coins": n}} for n in (1, 2)}
    on_claim["toll"] = {"pay": {"coins": "amount"}, "pay_to": "twin"}
    game = game_of(
        {"cities": [{"name": name} for name in "ABC"], "routes": routes},
        doubles={"open_from": 2},
        counters={"coins": {"start": more.draw(st.integers(0, 3))}},
        on_claim=on_claim,
    )
    paid = set()
    for order, players in product(permutations(range(3)), product((0, 1), repeat=3)):
        state = game.empty_state(Chance())
        for track, player in zip(order, players, strict=True):
            if state.board.is_open(track, player) and state.board.can_pay_tolls(track, player):
                state.claims.effects.settle(track, player, ALL_STOCKS)
                paid.add(track)
    reported = {fault.path[1] for fault in found(payment.check, game, "unpayable-route")}
    assert not reported & paid
    if not any(gain for _, gain in amounts) and not amounts[0][0] + amounts[1][0]:
        assert reported == {0, 1, 2} - paid
