"""End positions of the editions that are built of own rules, each worked out from its rulebook.

Routes of 1 to 6 spaces score 1, 2, 4, 7, 10 and 15.
"""

from itertools import pairwise

import pytest

from mapkit.documents.errors import InvalidFile
from tests.games.routes.support import route


def points(result, source):
    return [player["points"][source] for player in result["players"]]


def refusal(score, *arguments, **keys):
    with pytest.raises(InvalidFile) as refused:
        score(*arguments, **keys)
    return [(f.code, f.pointer, f.message) for f in refused.value.findings]


@pytest.fixture
def nederland(small_map):
    tolls = {"A B 2": 4, "B C 3": 3, "C D 1": 1, "D E 1": 1}
    routes = [route(text, amount=toll) for text, toll in tolls.items() for _ in range(2)]
    chain = "EFGHIJKLM"
    routes += [route(f"{a} {b} 1", amount=4) for a, b in pairwise(chain)]
    return small_map("nederland", routes, "AC12")


def test_nederland_ranks_the_coins_that_the_tolls_leave(nederland, score):
    result = score(nederland, {"routes": "AB BC", "tickets": "AC"}, {"routes": "CD"}, {})
    assert [p["counters"]["coins"] for p in result["players"]] == [23, 29, 30]
    assert result["totals"] == [2 + 4 + 12 + 0, 1 + 35 + 1, 55 + 2]


@pytest.mark.parametrize(
    ("players", "bonus"),
    [(2, [35, 0]), (3, [55, 35, 0]), (4, [55, 35, 20, 0]), (5, [55, 35, 20, 10, 0])],
)
def test_nederlands_toll_bonus_and_head_starts_follow_the_players(nederland, score, players, bonus):
    seats = [{}, {"routes": "CD"}, {"routes": "BC"}, {"routes": "AB"}, {"routes": "EF FG"}]
    result = score(nederland, *seats[:players])
    assert points(result, "toll-bonus") == bonus
    assert points(result, "seats") == list(range(players))


def test_nederlands_ties_share_the_higher_place_and_a_loan_takes_none(nederland, score):
    # Eight tolls of 4: seven are paid, and the last is a loan that leaves the 2 coins.
    indebted = {"routes": "EF FG GH HI IJ JK KL LM", "counters": {"coins": 2, "loans": 1}}
    result = score(nederland, {"routes": "CD"}, {"routes": "DE"}, indebted, {"routes": "AB"})
    assert points(result, "toll-bonus") == [55, 55, 0, 20]
    assert points(result, "loans") == [0, 0, -5, 0]


def test_nederland_ranks_a_player_with_no_coins_left(nederland, score):
    broke = {"routes": "EF FG GH HI IJ JK KL CD DE"}
    indebted = {"counters": {"coins": 20, "loans": 1}}
    assert points(score(nederland, broke, indebted), "toll-bonus") == [35, 0]


def test_nederland_asks_for_the_coins_of_those_who_share_a_double(nederland, score):
    seats = {"routes": "AB"}, {"routes": "AB"}, {"routes": "BC"}
    found = refusal(score, nederland, *seats)
    assert [each[:2] for each in found] == [("ambiguous", f"/players/{n}") for n in (0, 1)]

    def holding(*coins):
        return [seat | {"counters": {"coins": n}} for seat, n in zip(seats, coins, strict=True)]

    assert points(score(nederland, *holding(30, 26, 27)), "toll-bonus") == [55, 0, 35]
    assert "26 to 30" in refusal(score, nederland, *holding(31, 26, 27))[0][2]
    assert "leave 27 of" in refusal(score, nederland, *holding(30, 26, 28))[0][2]
    assert "at most 83" in refusal(score, nederland, *holding(30, 30, 27))[0][2]


def test_nederland_refuses_tolls_that_neither_coins_nor_loans_cover(nederland, score):
    spender = {"routes": "EF FG GH HI IJ JK KL LM", "counters": {"coins": 0}}
    assert "take 32" in refusal(score, nederland, spender, {})[0][2]


@pytest.fixture
def pennsylvania(small_map):
    offers = ["reading", "pennsylvania", "buffalo-rochester-pittsburgh"]
    chain = "ABCDEFGH"
    routes = [route(f"{a} {b} 1", offers=offers) for a, b in pairwise(chain)]
    return small_map("pennsylvania", [*routes, route("H I 2", offers=["reading"])], "AC2 DF2 AH7")


def test_pennsylvania_pays_each_company_and_a_tie_goes_to_the_first_share(pennsylvania, score):
    seats = [
        {"routes": "AB BC CD", "tickets": "AC", "counters": {"reading": 1, "pennsylvania": 2}},
        {"routes": "DE EF", "tickets": "DF AH", "counters": {"reading": 1, "pennsylvania": 1}},
        {"routes": "HI"},
    ]
    ((code, _, message),) = refusal(score, pennsylvania, *seats)
    assert (code, "reading is tied" in message) == ("ambiguous", True)
    result = score(pennsylvania, *seats, firsts={"reading": ["Green", "Blue"]})
    assert points(result, "reading") == [5, 9, 14]
    assert points(result, "pennsylvania") == [30, 21, 0]
    assert result["firsts"]["reading"] == ["Green", "Blue", "Red"]
    assert result["totals"] == [3 + 2 + 15 + 35, 2 + 2 - 7 + 15 + 30, 2 + 14]


@pytest.mark.parametrize(
    ("counters", "code", "words"),
    [
        (None, "ambiguous", "do not tell how many Red holds"),
        ({"redding": 1}, "unknown-name", 'did you mean "reading"'),
        ({"reading": -1}, "bad-value", "0"),
        ({"lehigh-valley": 1}, "wrong-counter", "leave 0"),
        ({"reading": 2, "pennsylvania": 2}, "wrong-counter", "give at most 3"),
        ({"buffalo-rochester-pittsburgh": 2}, "too-many", "there are only 2"),
    ],
)
def test_pennsylvania_refuses_shares_that_nobody_can_hold(
    pennsylvania, score, counters, code, words
):
    other = {"routes": "FG", "counters": {"buffalo-rochester-pittsburgh": 1}}
    (found,) = refusal(score, pennsylvania, {"routes": "AB BC CD", "counters": counters}, other)
    assert found[0] == code
    assert words in found[2]


def test_germany_pays_20_and_10_in_each_colour(small_map, score):
    cities = {name: {"tokens": 3} for name in "ABCDEF"}
    data = small_map("germany", "AB1 BC1 CD1 DE1 EF1 FA1", "AC2", cities=cities)
    held = [{"red": 2, "blue": 2}, {"red": 2, "blue": 1, "white": 1}, {"red": 1, "blue": 1}]
    seats = [
        {"routes": routes, "counters": {f"{color}-passengers": n for color, n in own.items()}}
        for routes, own in zip(("AB BC", "CD DE", "EF"), held, strict=True)
    ]
    result = score(data, seats[0] | {"tickets": "AC"}, *seats[1:])
    assert points(result, "red-passengers") == [20, 20, 0]
    assert points(result, "blue-passengers") == [20, 10, 10]
    assert points(result, "white-passengers") == [0, 20, 0]
    assert result["totals"] == [2 + 2 + 15 + 40, 2 + 50, 1 + 10]


@pytest.fixture
def asia(small_map):
    routes = [route("A B 2", amount=2), route("B C 1", amount=1), "BD1 DE3 EF3 FG2 GH1 HI6 IJ6"]
    return small_map("legendary-asia", routes, rules={"trains": 15})


def test_legendary_asia_scores_crosses_and_the_most_cities_with_branches(asia, score):
    result = score(asia, {"routes": "AB BC BD HI"}, {"routes": "DE EF IJ"})
    assert result["totals"] == [2 + 1 + 1 + 15 + 2 * 3 + 10, 4 + 4 + 15]


def test_legendary_asias_last_tie_break_is_the_most_mountain_routes(asia, score):
    result = score(asia, {"routes": "DE"}, {"routes": "FG"}, {"routes": "BC GH"})
    assert result["totals"] == [4 + 10, 2 + 10, 1 + 2 + 1 + 10]
    assert result["winners"] == ["Green"]


def test_legendary_asias_crosses_take_trains(asia, score):
    assert "take 16 trains" in refusal(score, asia, {"routes": "AB HI IJ"}, {})[0][2]


def test_italy_scores_each_network_and_doubles_a_whole_island(small_map, score):
    regions = dict(
        zip(
            "ABCDEFGHIJKLM",
            ["1", "2", "3", "4", "Sicilia", "Sicilia", "5", "6", "7", "8", "9", "Puglia", "Puglia"],
            strict=True,
        )
    )
    cities = {name: {"region": region} for name, region in regions.items()}
    data = small_map("italy", "AB1 BC1 CD1 DE1 EF1 FG1 GH1 HI1 IJ1 JK1 KL1 LM1", cities=cities)

    def regions_score(routes):
        return points(score(data, {"routes": routes}, {}), "regions")[0]

    assert regions_score("AB BC CD") == 0
    assert regions_score("AB BC CD DE") == 1
    assert regions_score("AB BC CD DE EF") == 2
    assert regions_score("AB BC CD DE EF GH HI IJ JK KL") == 2 + 2
    assert regions_score("AB BC CD DE EF FG GH HI IJ JK KL LM") == 37


@pytest.fixture
def japan(small_map):
    bullets = [route(text, tags=["bullet"]) for text in ("A B 3", "B C 2", "C D 2", "D E 1")]
    return small_map("japan", [*bullets, "EF2 FG6"], "AC5 BF7")


def test_japans_bullet_routes_serve_everyone_and_rank_their_builders(japan, score):
    seats = {"routes": "AB"}, {"routes": "BC CD DE"}, {"routes": "EF", "tickets": "AC BF"}
    result = score(japan, *seats)
    assert result["totals"] == [5, 15, 2 + 5 + 7 - 20]
    tied = score(japan, {"routes": "BC"}, {"routes": "CD"}, {"routes": "DE"}, {})
    assert tied["totals"] == [20, 20, 0, -20]


def test_japans_bullet_routes_are_ordinary_once_the_bullet_trains_are_gone(japan, score):
    japan["rules"] = {"counters": {"bullet-trains": {"stock": 2}}}
    red = {"routes": "CD DE", "tickets": "AC"}
    ((code, _, message),) = refusal(score, japan, red, {"routes": "AB BC"})
    assert (code, '"late"' in message) == ("ambiguous", True)
    for blue in (
        {"late": [["A", "B"], ["B", "C"]]},
        {"routes": "AB BC", "late": [["B", "A"], ["B", "C"]]},
    ):
        assert score(japan, red, blue)["totals"] == [10 - 5, 4 + 2 - 20]
    assert refusal(score, japan, {"routes": "CD"}, {"late": [["A", "B"]]})[0][0] == "not-late"
    assert refusal(score, japan, red, {"late": [["E", "F"]]})[0][0] == "not-late"


@pytest.mark.parametrize(
    ("seats", "bonus"),
    [
        (["AB BC", "CD"], [8, 4]),
        (["AB BC", "CD", "EF"], [8, 5, 0]),
        (["AB", "BC", "CD DE", "EF"], [6, 6, 8, 0]),
    ],
)
def test_amsterdam_ranks_the_goods_that_carts_give(small_map, score, seats, bonus):
    carts = [route(f"{ends} 1", tags=["carts"]) for ends in ("A B", "B C", "C D", "D E")]
    data = small_map("amsterdam", [*carts, "EF1"])
    assert points(score(data, *({"routes": each} for each in seats)), "goods-bonus") == bonus


def test_the_longer_path_wins_a_tie_in_nordic_and_in_usa_1910_only_with_its_bonus(small_map, score):
    seats = {"routes": "AB BC"}, {"routes": "CD"}
    assert score(small_map("nordic", "AB2 BC2 CD3"), *seats)["winners"] == ["Red"]
    usa = small_map("usa-1910", "AB2 BC2 CD3 DE5")
    assert score(usa, *seats)["winners"] == ["Red", "Blue"]
    usa = small_map("usa-1910", "AB2 BC2 CD3 EF3 GH3 IJ2 DE1 FG1 HI1")
    mega = score(usa, {"routes": "CD EF GH IJ"}, {"routes": "AB BC"}, variants=["mega"])
    assert (mega["totals"], mega["winners"]) == ([14, 14], ["Blue"])
