import copy

MAP = {
    "name": "Skåne",
    "ruleset": "rydsgard",
    "rules": {"trains": 20},
    "notes": "Mine",
    "cities": [
        {"name": "Malmö", "lat": 55.6, "lon": 13.0, "x": 10, "y": 90},
        {"name": "Lund", "lat": 55.7, "lon": 13.2, "x": 50, "y": 50, "label": "Lund C"},
        {"name": "Höör", "x": 90, "y": 10},
    ],
    "routes": [
        {"from": "Malmö", "to": "Lund", "length": 2, "color": "red", "bend": 20},
        {"from": "Malmö", "to": "Lund", "length": 2, "color": "blue", "locomotives": 1},
        {"from": "Lund", "to": "Höör", "length": 3, "special": "landowner", "notes": "Steep"},
    ],
    "bonus_lines": [{"name": "Main", "via": ["Malmö", "Lund"], "awards": [10]}],
    "tickets": [{"from": "Malmö", "to": "Höör", "points": 5, "fixed": True}, {"problem": "Snow"}],
}
ROUTES = "From,To,Length,Color\nMalmö,Lund,2,red\nMalmö,Lund,2,blue\nLund,Höör,3,gray\n"


def test_tables_that_say_the_same_change_nothing(imported):
    files = {"r.csv": ROUTES.replace("Malmö,Lund", "LUND,MALMÖ"), "t.csv": "Höör,Malmö,5"}
    result = imported(files, current=MAP)
    assert (result.data, result.changes) == (MAP, [])


def test_an_update_replaces_only_what_the_tables_hold(imported):
    routes = ROUTES.replace("2,red", "2,green").replace("3,gray", "4,gray") + "Höör,Ystad,5,red\n"
    result = imported({"r.csv": routes}, current=MAP)
    expected = copy.deepcopy(MAP)
    expected["routes"][0]["color"] = "green"
    expected["routes"][2]["length"] = 4
    expected["routes"].append({"from": "Höör", "to": "Ystad", "length": 5, "color": "red"})
    expected["cities"].append({"name": "Ystad"})
    assert result.data == expected
    assert result.changes == [
        "changed route Malmö-Lund: color red -> green",
        "changed route Lund-Höör: length 3 -> 4",
        "added route Höör-Ystad (length 5, color red)",
        "added city Ystad",
    ]


def test_the_track_that_stays_keeps_its_own_keys(imported):
    result = imported({"r.csv": ROUTES.replace("Malmö,Lund,2,red\n", "")}, current=MAP)
    assert result.data["routes"] == MAP["routes"][1:]
    assert result.changes == ["removed route Malmö-Lund (length 2, color red)"]


def test_an_empty_cell_clears_what_its_column_holds(imported):
    result = imported({"r.csv": ROUTES.replace("Color", "Color,Locomotives")}, current=MAP)
    assert "locomotives" not in result.data["routes"][1]


def test_an_implied_city_goes_with_its_last_route(imported):
    result = imported({"r.csv": ROUTES.replace("Lund,Höör,3,gray\n", "")}, current=MAP)
    assert list(result.cities) == ["Malmö", "Lund"]
    assert "removed city Höör" in result.changes


def test_new_coordinates_leave_the_layout_alone(imported):
    cities = "City,Lat,Lon,Board x,Board y\nMalmö,,,1,1\nLund,55.71,13.2,2,2\n"
    result = imported({"c.csv": cities}, current=MAP)
    expected = copy.deepcopy(MAP)
    expected["cities"][1]["lat"] = 55.71
    assert result.data == expected
    assert "the map keeps its own layout" in result.account


def test_a_table_of_journeys_leaves_the_problem_tickets(imported):
    result = imported({"t.csv": "From,To,Points\nLund,Höör,3\n"}, current=MAP)
    assert result.data["tickets"] == [
        {"from": "Lund", "to": "Höör", "points": 3},
        {"problem": "Snow"},
    ]
    assert result.data["routes"] == MAP["routes"]


def test_a_list_of_problems_leaves_the_journeys(imported):
    result = imported({"news.txt": "Problem\nFog\nCows on the line\n"}, current=MAP)
    problems = [{"problem": "Fog"}, {"problem": "Cows on the line"}]
    assert result.data["tickets"] == [MAP["tickets"][0], *problems]


def test_an_update_changes_the_ruleset_only_when_one_is_named(imported):
    result = imported({"r.csv": ROUTES}, current=MAP, ruleset="europe")
    assert result.data == MAP | {"ruleset": "europe"}
    assert result.changes == ["changed the ruleset to europe"]


def test_the_map_keeps_its_rules_over_those_in_old_tables(imported):
    files = {"r.csv": ROUTES, "map.csv": 'setting,value\nrules,"{""trains"": 45}"\n'}
    result = imported(files, current=MAP)
    assert result.data == MAP
    assert "the map keeps its own rules" in result.account


def test_an_update_follows_the_keys_that_rules_use(imported):
    files = {
        "c.csv": "City,Region,Tokens,Tags\nMalmö,South,2,port; big\nLund,,,\nHöör,North,0,\n",
        "r.csv": "From,To,Length,Toll,Offers\n"
        "Malmö,Lund,2,3,a; b\nMalmö,Lund,2,,\nLund,Höör,3,0,\n",
        "t.csv": "From,To,Points,Penalty,Via,Tags\nMalmö,Höör,5,-2,LUND,tour\n",
    }
    data = imported(files, current=MAP).data
    added = {"region": "South", "tokens": 2, "tags": ["port", "big"]}
    assert data["cities"][:2] == [MAP["cities"][0] | added, MAP["cities"][1]]
    assert data["routes"][0] == MAP["routes"][0] | {"amount": 3, "offers": ["a", "b"]}
    assert data["routes"][1:] == MAP["routes"][1:]
    assert data["tickets"][0] == MAP["tickets"][0] | {
        "penalty": 2,
        "via": ["Lund"],
        "tags": ["tour"],
    }
    emptied = imported(
        {"t.csv": "From,To,Points,Penalty,Via,Tags\nMalmö,Höör,5,,,\n"}, current=data
    )
    assert emptied.data["tickets"] == MAP["tickets"]
