"""What the validator says of a designer's own rules. The map is a ring of 3, 2, 2 and 3 spaces."""

import json

import pytest

from mapkit.documents import shipped
from mapkit.documents.errors import InvalidFile
from mapkit.maps.load import load_map
from tests.games.fitting_maps import map_for_ruleset
from tests.maps.validation.support import findings, ring, route, ticket, write

COINS = {"counters": {"coins": {"start": 2}}}
EDITIONS = ["nederland", "pennsylvania", "germany", "legendary-asia", "italy", "japan", "amsterdam"]


def award(count, **keys):
    pays = keys.keys() & {"each", "table", "by_rank", "first"}
    return {"scoring": {"prize": {"count": count, **keys, **({} if pays else {"each": 1})}}}


def on_claim(**keys):
    return {"on_claim": {"rule": keys}}


def marked(rules, **marks):
    """The ring with some rules, and marks by entry: `cities0={"tags": [...]}`."""
    data = ring(rules=rules)
    for entry, keys in marks.items():
        data[entry[:-1]][int(entry[-1])] |= keys
    return data


def tagged(rules):
    return marked(
        rules,
        cities0={"tags": ["south"], "region": "Jösse"},
        cities2={"tags": ["north"], "region": "Fryksdal"},
        routes0={"tags": ["pass"]},
    )


def the_one(data):
    (finding,) = findings(data)
    return finding


@pytest.mark.parametrize(
    ("rules", "code", "place", "words"),
    [
        (COINS | award("counter", of="coin"), "unknown-counter", "prize/of", 'mean "coins"'),
        (COINS | award("kinds", of=["coins", "x"]), "unknown-counter", "of/1", '"coins"'),
        (award("routes", unless="loans"), "unknown-counter", "unless", 'under "counters"'),
        ({"counters": {"a": {"instead": "b"}}}, "unknown-counter", "a/instead", '"b"'),
        (COINS | on_claim(gain={"cons": 1}), "unknown-counter", "gain/cons", 'mean "coins"'),
        (COINS | on_claim(pay={"cons": 1}), "unknown-counter", "pay/cons", 'mean "coins"'),
        (on_claim(points=1, **{"while": "a"}), "unknown-counter", "while", '"a"'),
        ({"ending": {"stocks": {"a": 1}}}, "unknown-counter", "stocks/a", '"a"'),
        (COINS | {"tie_breaks": ["coins"]}, "unknown-award", "tie_breaks/0", '"of": "coins"'),
        ({"tie_breaks": ["most_ticket"]}, "unknown-award", "tie_breaks/0", 'mean "most_tickets"'),
        (award("link", between=["north", "suoth"]), "unknown-tag", "between/1", 'mean "south"'),
        (award("routes", where={"tag": "north"}), "unknown-tag", "tag", 'write "city_tag"'),
        (award("cities", where={"tag": "pass"}), "unknown-tag", "tag", "only routes have it"),
        (on_claim(points=1, where={"not_tag": "pas"}), "unknown-tag", "not_tag", 'mean "pass"'),
        (award("tickets", where={"city_tag": "x"}), "unknown-tag", "city_tag", 'have "south"'),
        (award("regions", double_regions=["Skåne"]), "unknown-region", "regions", '"Skåne"'),
        (award("routes", where={"color": "rde"}), "unknown-color", "color", 'mean "red"'),
        (on_claim(draw=1, where={"special": "a"}), "unknown-special", "special", '"specials"'),
        (award("tickets", where={"deck": "regulr"}), "unknown-deck", "deck", 'mean "regular"'),
        (award("line", via=["Kil", "Sune"]), "unknown-city", "via/1", 'mean "Sunne"'),
        (award("line", via=["Kil", "Torsby"]), "bonus-line-gap", "via/1", "no route Kil-Torsby"),
        (
            award("line", via=["Kil", "Arvika", "Torsby"]),
            "bonus-line-too-long",
            "via",
            'the award "prize" needs 6 trains',
        ),
        (award("routes") | {"on_claim": {"prize": {"draw": 1}}}, "duplicate-name", "prize", "both"),
        ({"on_claim": {"seats": {"points": 1}}}, "reserved-name", "seats", "rename"),
        (award("routes", each=1, first=[2]), "rule-shape", "first", "one payout"),
        (award("link"), "rule-shape", "count", 'needs "between"'),
        (award("line"), "rule-shape", "count", 'needs "via"'),
        (award("counter"), "rule-shape", "count", 'needs "of"'),
        (award("tickets", within="best_network"), "rule-shape", "within", 'takes no "within"'),
        (award("trains_left", where={"tag": "x"}), "rule-shape", "where", 'takes no "where"'),
        (award("cities", double_regions=["Jösse"]), "rule-shape", "regions", 'count "regions"'),
        (award("routes", last_is_each=True), "rule-shape", "last_is_each", '"table"'),
        (award("routes", ties="earliest"), "rule-shape", "ties", '"by_rank"'),
        (award("routes", within="each_network", first=[1]), "rule-shape", "within", '"each" or'),
        (award("routes", by_rank=[2], rank_zero=True, none=-1), "rule-shape", "none", "remove"),
        (award("cities", where={"length": [1, 2]}), "rule-shape", "length", "picks cities"),
        (on_claim(draw=1, where={"marked": True}), "rule-shape", "marked", "picks routes"),
        (on_claim(draw=1, where={"length": [3, 2]}), "rule-shape", "length", "write [2, 3]"),
        (on_claim(draw=1, pay_to="twin"), "rule-shape", "pay_to", 'add "pay"'),
        (award("link", between=["north", "north"]), "rule-shape", "between/1", "different"),
        ({"counters": {"a": {"instead": "a"}}}, "rule-shape", "instead", "itself"),
        (COINS | on_claim(draw=1, **{"while": "coins"}), "no-stock", "while", "never runs out"),
        (COINS | {"ending": {"stocks": {"coins": 1}}}, "no-stock", "coins", "never runs out"),
        ({"counters": {"a": {"in_bag": True}}}, "no-stock", "in_bag", "the bag"),
        ({"counters": {"a": {"start": 2, "stock": 3}}}, "small-stock", "start", "with 4"),
        ({"seats": {"3": {"points": 1}}}, "empty-seat", "seats/3", "at most 2"),
        ({"seats": {"2": {"cards": 98}}}, "too-few-cards", "seats", "take 111 cards"),
        (award("trains_left", first=[3], at_least=5), "instant-race", "first", "start with 5"),
        (COINS | award("counter", of="coins", first=[3]), "instant-race", "first", "with 2"),
        (award("failed_tickets", first=[-3]), "instant-race", "first", "with 1"),
        (on_claim(extra_cards=29, where={"tag": "pass"}), "route-too-dear", "routes/0", "32 cards"),
        (on_claim(extra_cards=24, where={"tag": "pass"}), "unpayable-route", "routes/0", "24 ext"),
        (COINS | on_claim(pay={"coins": "length"}), "unpayable-route", "routes/0", "more than 2"),
        (on_claim(extra_cards="lenght"), "bad-value", "extra_cards", 'mean "length"'),
        (on_claim(draw="2"), "bad-value", "draw", "remove the quotes"),
        (on_claim(draw=[2]), "wrong-type", "draw", '"amount" or an object with the keys "per"'),
        (on_claim(draw={"per": "amount"}), "missing-key", "draw", '"each"'),
        (award("rutes"), "bad-value", "count", 'mean "routes"'),
        (award("counter", of=3), "wrong-type", "of", "a text in quotes or a list"),
    ],
)
def test_a_contradiction_is_one_error_at_its_place(rules, code, place, words):
    finding = the_one(tagged(rules))
    assert (finding.severity, finding.code) == ("error", code)
    assert finding.pointer.endswith(place)
    assert words in finding.message


@pytest.mark.parametrize(
    ("rules", "code", "words"),
    [
        (award("routes", where={"length": [4, 9]}), "empty-where", "no route fits"),
        (award("group", where={"marked": True}), "empty-where", "no city fits"),
        (on_claim(draw=1, where={"tag": "pass", "ferry": True}), "empty-where", "picks nothing"),
        (on_claim(points="amount"), "empty-where", "none of its routes has one"),
        (on_claim(label="Toll"), "idle-rule", "does nothing"),
        ({"scoring": {"prize": {"count": "routes"}}}, "idle-rule", "pays nothing"),
        (award("routes", at_least=3), "unwinnable-award", "count of 3, and nobody can get past 2"),
        (award("spaces", table=[0] * 5 + [9]), "unwinnable-award", "past 5"),
        (award("cities", within="best_network", at_least=4), "unwinnable-award", "past 3"),
        (award("regions", at_least=3), "unwinnable-award", "past 2"),
        (award("monopolies", where={"tag": "south"}), "unwinnable-award", "every neighbour"),
        (award("tickets", at_least=3), "unwinnable-award", "past 2"),
        (award("grand_tours"), "unwinnable-award", "two paths"),
        (award("problem_tickets"), "unwinnable-award", "no such problem tickets"),
        (award("stations_left"), "unwinnable-award", "0 stations"),
        (award("group"), "unwinnable-award", "at least 7 trains"),
        (award("line", via=["Kil", "Sunne"], first=[2, 1]), "unwinnable-award", "second place"),
        (award("routes", first=[3, 2, 1]), "unwinnable-award", "not that many players"),
        (award("link", between=["north", "south"], at_least=2), "unwinnable-award", "1 or 0"),
        (COINS | award("routes", unless="coins"), "unwinnable-award", "everyone starts with"),
        (COINS | award("counter", of="coins", at_least=3), "unwinnable-award", "past 2"),
        (
            {"counters": {"fines": {}}} | award("counter", of="fines", each=-2),
            "unwinnable-award",
            'nothing ever counts for the award "prize", as nobody ever holds',
        ),
        (
            award("link", between=["north", "south"]) | on_claim(shared=True) | {"trains": 3},
            "unwinnable-award",
            "shared",
        ),
    ],
)
def test_a_rule_that_can_never_matter_is_a_warning(rules, code, words):
    finding = the_one(tagged(rules) | {"ignore": ["too-few-spaces"]})
    assert (finding.severity, finding.code) == ("warning", code)
    assert words in finding.message


@pytest.mark.parametrize(
    "rules",
    [
        award("link", between=["north", "south"], first=[7, 3]),
        {"scoring": {"prize": {"count": "routes"}}, "tie_breaks": ["prize"]},
        award("routes", within="all", ties="shared", last_is_each=False),
        COINS | on_claim(pay={"coins": 3}, gain={"coins": 1}),
        {"counters": {"coins": {"instead": "loans"}, "loans": {}}} | on_claim(pay={"coins": 9}),
        COINS | award("counter", of="coins", by_rank=[5, 4, 3, 2, 1]),
    ],
)
def test_a_sound_rule_has_no_findings(rules):
    assert findings(tagged(rules)) == []


def test_one_run_reports_the_faults_of_every_rule():
    scoring = {
        "a": {"count": "cities", "where": {"tag": "nrth"}, "each": 1},
        "b": {"count": "cities", "where": {"tag": "soth"}, "each": 1},
        "c": {"count": "counter", "of": "coins", "each": 1},
        "d": {"count": "routes", "at_least": 9, "each": 1},
    }
    codes = [finding.code for finding in findings(tagged({"scoring": scoring}))]
    assert codes == ["unknown-tag", "unknown-tag", "unknown-counter", "unwinnable-award"]


def test_a_fault_under_one_player_count_or_a_variant_says_so():
    wrong = on_claim(draw=1, where={"tag": "pas"})
    rules = {"players": {"min": 1}, "by_players": {"2": wrong}}
    finding = the_one(tagged(rules))
    assert finding.pointer == "/rules/by_players/2/on_claim/rule/where/tag"
    assert finding.message.endswith("(with 2 players)")
    assert the_one(tagged({"variants": {"v": wrong}})).message.startswith('with the variant "v"')


def test_marks_on_the_map_need_their_counters():
    assert 'mean "coins"' in the_one(marked(COINS, routes1={"offers": ["cons"]})).message
    assert "nothing fills the bag" in the_one(marked(COINS, cities1={"tokens": 1})).message
    stock = {"counters": {"mail": {"stock": 5, "start": 1}}}
    assert "the bag holds 3" in the_one(marked(stock, cities1={"tokens": 4})).message
    assert findings(marked(stock, cities1={"tokens": 3})) == []


def test_a_mark_that_no_rule_uses_is_noted_and_a_slip_in_one_is_a_warning():
    assert the_one(marked({}, routes0={"amount": 2})).code == "unscored-marking"
    for rules in (on_claim(points={"per": "amount", "each": 2}), on_claim(draw="amount")):
        assert findings(marked(rules, routes0={"amount": 2})) == []
    assert findings(marked(award("cities", where={"marked": True}), cities0={"marked": True})) == []
    data = tagged(award("cities", where={"tag": "north"}))
    data["cities"][3] |= {"tags": ["nroth"], "region": "Fryksdal"}
    data["cities"][1] |= {"region": "Fryksdl"}
    assert [f.message.partition("mean ")[2] for f in findings(data)] == ['"Fryksdal"?', '"north"?']


@pytest.fixture(scope="module")
def unmarked():
    data = map_for_ruleset("europe").source.data
    routes = [each | {"special": None, "color": "gray"} for each in data["routes"]]
    tickets = [each for each in data["tickets"] if each["deck"] == "regular"]
    return {"name": "Plain", "cities": data["cities"], "routes": routes, "tickets": tickets}


@pytest.mark.parametrize("name", EDITIONS)
def test_an_edition_plays_a_map_that_has_none_of_its_marks(unmarked, name):
    data = unmarked | {"ruleset": name, "rules": {"players": {"max": 3}, "tie_breaks": []}}
    found = [f for f in findings(data) if f.pointer.startswith("/rules")]
    assert not [f for f in findings(data) if f.severity == "error"]
    assert 1 <= len(found) <= 2
    assert not [f for f in findings(data | {"ignore": [f.code for f in found]}) if f in found]


def test_the_same_rule_in_a_ruleset_of_ones_own_must_find_its_tag(unmarked, tmp_path):
    write(tmp_path / "ours.json", json.loads(shipped.rulesets()["japan"].read_bytes()))
    with pytest.raises(InvalidFile, match=r'ours\.json.*no route has the tag "bullet"'):
        load_map(write(tmp_path / "map.json", unmarked | {"ruleset": "ours.json"}))


def test_extra_trains_put_routes_and_tickets_out_of_reach_and_shared_tracks_bring_them_in():
    assert [
        f.message.partition(",")[0] for f in findings(ring(rules=on_claim(extra_trains=1)))
    ] == [
        "the ticket Arvika-Sunne needs 7 trains",
        "the ticket Kil-Torsby needs 6 trains",
    ]
    steep = marked(on_claim(extra_trains="amount"), routes0={"amount": 3})
    assert "takes 6 trains in all" in the_one(steep).message
    assert "impossible-ticket" in [f.code for f in findings(ring(rules={"trains": 4}))]
    shared = on_claim(shared=True, where={"tag": "pass"}) | {"trains": 4}
    assert "(8 to 7 with 2)" in the_one(tagged(shared)).message


@pytest.mark.parametrize(
    ("points", "said"),
    [(4, "is 5;"), (5, ""), (7, ""), (9, ""), (12, "is 9 with its extra costs;")],
)
def test_a_ticket_may_be_worth_its_spaces_or_its_extra_costs_too(points, said):
    rules = COINS | on_claim(extra_cards=1, pay={"coins": 1})
    found = findings(marked(rules, tickets0={"points": points}))
    assert [said in finding.message for finding in found] == [True] * bool(said)


def test_a_ticket_with_stops_is_priced_and_reached_through_them():
    through = {"via": ["Arvika"], "points": 6}
    assert findings(marked({"trains": 6}, tickets1=through) | {"ignore": ["too-few-spaces"]}) == []
    assert "Kil-Arvika-Torsby needs 6 trains" in the_one(marked({}, tickets1=through)).message
    dear = marked({}, tickets1={"via": ["Sunne"], "points": 9})
    assert "shortest path is 4 through its stops" in the_one(dear).message
    assert "names Kil twice" in the_one(marked({}, tickets1={"via": ["Kil"]})).message
    assert 'mean "Sunne"' in the_one(marked({}, tickets1={"via": ["Sune"]})).message


def test_a_stop_makes_another_ticket_and_a_problem_takes_none():
    data = ring()
    data["tickets"] += [ticket("Kil", "Torsby", 4, via=["Sunne"], penalty=0)]
    assert findings(data) == []
    data["tickets"] += [{"problem": "Snow.", "via": ["Kil"], "penalty": 2}]
    assert 'takes no "via" or "penalty"' in findings(data)[0].message


@pytest.mark.parametrize(
    ("second", "warned"),
    [({"special": "tunnel"}, True), ({"locomotives": 1}, False), ({"tags": ["pass"]}, False)],
)
def test_a_tunnel_beside_another_kind_of_track_is_no_unequal_double(second, warned):
    data = tagged({"specials": {"tunnel": {"reveal": 3}}} | on_claim(draw=1, where={"tag": "pass"}))
    data["routes"][1]["special"] = "tunnel"
    data["routes"].append(route("Kil", "Sunne", 3, **second))
    assert [f.code for f in findings(data)] == ["unequal-double"] * warned


def test_a_map_may_have_fewer_seats_and_other_tie_breaks_than_its_ruleset(tmp_path):
    ours = {"extends": ring()["ruleset"], "players": {"max": 3}, "seats": {"3": {"cards": 1}}}
    ours |= {"scoring": {"prize": {"count": "routes"}}, "tie_breaks": ["prize"]}
    rules = {"players": {"max": 2}, "tie_breaks": []}
    assert findings(ring(ruleset=str(write(tmp_path / "ours.json", ours)), rules=rules)) == []
