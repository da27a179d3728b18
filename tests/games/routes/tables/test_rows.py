"""What the cells of a table come to, and where the import stops to ask."""

import re

import pytest

ROUTES = "From,To,Length,Color\nMalmö,Lund,2,red\nLund,Höör,3,gray\nHöör,Ystad,4,green\n"
BARE = ROUTES.partition("\n")[2]


def costs(result):
    return [(r.get("locomotives", 0), r.get("special")) for r in result.data["routes"]]


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Tunnel,Locomotives", ["no,0", "YES,", "FALSE,1"]),
        ("isTunnel,ferries", ["0,0", "1,0", "0,1"]),
        ("Tunnel,Färja", [",", "x,", "-,ja"]),
        ("Túnel,Locomotoras", ["no,-", "sí,-", "no,1"]),
        ("Type,Notes", ["normal,", "Tunnel,", "ferry,"]),
        ("Special,Loks", [",", "tunnel,", "Fähre,1"]),
    ],
)
def test_tunnels_and_ferries_are_flags_counts_or_a_type(imported, header, cells):
    rows = map(",".join, zip(ROUTES.splitlines(), [header, *cells], strict=True))
    result = imported({"a.csv": "\n".join(rows)})
    assert costs(result) == [(0, None), (0, "tunnel"), (1, None)]
    assert result.data["ruleset"] == "europe"


def test_a_map_without_tunnels_is_classic(imported):
    assert imported({"a.csv": ROUTES}).data["ruleset"] == "classic"


def test_a_column_may_be_headed_by_a_special_cost_of_the_ruleset(imported):
    files = {"a.csv": "Från;Till;Längd;Arg markägare\nHörby;Tollarp;3;ja\nHörby;Lund;2;nej"}
    assert costs(imported(files, ruleset="rydsgard")) == [(0, "landowner"), (0, None)]


@pytest.mark.parametrize(
    ("header", "double", "single"), [("Tracks", 2, 1), ("Double", "yes", "no"), ("Antal", 2, 1)]
)
def test_a_count_or_a_flag_makes_one_row_two_tracks(imported, header, double, single):
    text = f"From,To,Length,Color,{header}\nA,B,2,gray,{double}\n"
    text += f"B,C,3,red,{single}\nC,D,1,red,{single}"
    assert [track[:2] for track in imported({"a.csv": text}).tracks] == [
        ("A", "B"),
        ("A", "B"),
        ("B", "C"),
        ("C", "D"),
    ]


def test_a_chart_of_distances_is_a_list_of_routes(imported):
    chart = ",Lund,Höör,Ystad\nLund,-,3,\nHöör,3,-,4\nYstad,,4,-\n"
    assert imported({"a.csv": chart}).tracks == [
        ("Lund", "Höör", 3, "gray"),
        ("Höör", "Ystad", 4, "gray"),
    ]


def test_a_hyphen_in_a_name_does_not_part_a_journey(imported):
    text = "Route,Length\nVal-d'Or - Hearst,3\nHearst-Ottawa,4\nVal-d'Or-Ottawa,2\n"
    assert list(imported({"a.csv": text}).cities) == ["Val-d'Or", "Hearst", "Ottawa"]


@pytest.mark.parametrize(
    "cities",
    [
        "City,Latitude,Longitude\nLund,55.7,13.2\n",
        "Name,Lng,Lat\nLund,13.2,55.7\n",
        "Ort;Längd;Bredd\nLund;13,2;55,7\n",
        "Stadt;Breite;Länge;Höhe\nLund;55,7;13,2;51\n",
        "Ciudad;Longitud;Latitud\nLund;13,2° E;55,7° N\n",
        "Town,Latitude (°N),Longitude (°E)\nLund,55°42′N,13°12′E\n",
        'Town,Lon/Lat\nLund,"13.2, 55.7"\n',
        '[{"name": "Lund", "latLng": [55.7, 13.2]}]',
        '{"Lund": {"lat": 55.7, "lng": 13.2}, "Höör": {"lat": 55.9, "lng": 13.5}}',
        '{"type": "FeatureCollection", "features": [{"type": "Feature", "properties": '
        '{"name": "Lund"}, "geometry": {"type": "Point", "coordinates": [13.2, 55.7]}}]}',
    ],
)
def test_latitude_and_longitude_go_by_their_header(imported, cities):
    result = imported({"a.csv": ROUTES, "b.txt": cities})
    assert result.cities["Lund"] == {"name": "Lund", "lat": 55.7, "lon": 13.2}


@pytest.mark.parametrize(
    ("cities", "y_axis", "lund"),
    [
        ("Lund,120,40\nYstad,300,200\n", None, [120, 40]),
        ("Lund,120,40\nYstad,300,200\n", "up", [120, 200]),
        ("Lund 120 40\nSankt Olof 300 200\nYstad 5 5", None, [120, 40]),
        ("name,y,x\nLund,40,120\nYstad,200,300\n", None, [120, 40]),
        ('{"Lund": [0.25, 0.9], "Ystad": [0.75, 0.2]}', None, [0.25, 0.1]),
        ('{"Lund": [0.25, 0.9], "Ystad": [0.75, 0.2]}', "down", [0.25, 0.9]),
        ('[{"name": "Lund", "position": {"x": 120, "y": 40}}]', None, [120, 40]),
    ],
)
def test_pixels_count_downward_and_fractions_upward(imported, cities, y_axis, lund):
    result = imported({"a.csv": ROUTES, "cities.txt": cities}, y_axis=y_axis)
    assert result.cities["Lund"] == {"name": "Lund", "sketch": lund}
    assert "--y-axis" in result.account


@pytest.mark.parametrize(
    "files",
    [
        {"t.csv": "From,To,Points,Type\nMalmö,Ystad,9,Long\nMalmö,Höör,5,Short\n"},
        {"t.csv": "From,To,Points,isLong\nMalmö,Ystad,9,true\nMalmö,Höör,5,false\n"},
        {"long_tickets.csv": "Malmö,Ystad,9\n", "tickets.csv": "Malmö,Höör,5\n"},
        {"t.json": {"tickets": {"long": [["Malmö", "Ystad", 9]], "short": [["Malmö", "Höör", 5]]}}},
    ],
)
def test_long_tickets_go_to_their_deck(imported, files):
    tickets = imported({"a.csv": ROUTES, **files}).data["tickets"]
    assert [(ticket["points"], ticket.get("deck")) for ticket in tickets] == [
        (9, "long"),
        (5, None),
    ]


def test_tickets_for_long_island_are_not_long_tickets(imported):
    files = {"a.csv": ROUTES, "long_island_tickets.csv": "Malmö,Ystad,9\n"}
    assert "deck" not in imported(files).data["tickets"][0]


def test_cities_with_one_letter_are_not_colours(imported):
    assert imported({"a.csv": "R,G,2,red\nG,B,3,blue\n"}).tracks[1] == ("G", "B", 3, "blue")


def test_cities_under_any_heading_are_known_by_their_routes(imported):
    result = imported({"a.csv": ROUTES, "b.csv": "Destination,x,y\nMalmö,1,2\nLund,3,4\n"})
    assert result.cities["Lund"]["sketch"] == [3, 4]


def test_a_row_of_totals_is_not_a_city(imported):
    cities = "City,x,y\nMalmö,1,2\nLund,3,4\nTotal,4,6\n"
    assert "Total" not in imported({"a.csv": ROUTES, "b.csv": cities}).cities


def test_the_account_names_what_was_read_and_all_that_was_not(imported):
    routes = "Draft 3\nFrom,To,Length,Colored\n"
    routes += "Malmö,Lund,2,true\n#Lund,Höör,3,true\nLund,Eslov,1,false\n"
    files = {
        "r.csv": routes,
        "cities.txt": "Malmö\nLund\nEslöv\n",
        "README.txt": "Hi",
        "a.png": b"\x89",
    }
    account = imported(files).account
    for line in (
        '"Length": length',
        'not used: "Colored"',
        'skipped row 1: "Draft 3"',
        'skipped row 4: "#Lund,Höör,3,true"',
        'row 5: added "Eslov", which is not among the cities; did you mean "Eslöv"?',
        "README.txt: skipped, as it is prose",
        "a.png: skipped",
    ):
        assert line.replace(",", "").replace(" ", "") in account.replace(",", "").replace(" ", "")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Lund,Eslöv,two,red", 'the length "two" is not a whole number'),
        ("Lund,Eslöv,2.5,red", 'the length "2.5" is not a whole number'),
        ("Lund,Eslöv,,red", "the length is missing"),
        ("Lund,Eslöv,21,red", "at most 20"),
        ("Lund,Eslöv,0,red", "at least 1"),
        (",Eslöv,2,red", "the first city is missing"),
        ("Lund,Eslöv", "the length is missing"),
        ("Lund", "the second city is missing"),
        ("Lund;Eslöv;2;red", "the second city is missing"),
        ("Lund,#REF!,2,red", "failed with #REF!"),
        ('"Lund,Eslöv,2,red', "a quote that is not closed"),
        ("Lund,Eslöv,2,red,5", "the row has 5 cells and the header 4"),
        ("Lund,Eslöv,2,sarga", "--color sarga=COLOR"),
        ("Lund,Eslöv,2,red/gren", "--color gren=green"),
    ],
)
@pytest.mark.parametrize("place", [2, 5])
def test_a_row_that_cannot_be_read_stops_the_import(refusal, row, cause, place):
    rows = ROUTES.splitlines()
    rows.insert(place - 1, row)
    message = refusal({"a.csv": "\n".join(rows)})
    assert message.startswith(f"a.csv, row {place}: ")
    assert cause in message


@pytest.mark.parametrize("row", ["Lund,Eslöv,two,red", "Lund,Eslöv,,", "Kivik,Vik,,red"])
def test_a_bad_first_row_is_not_taken_for_a_header(refusal, row):
    assert refusal({"a.csv": f"{row}\n{BARE}"}).startswith("a.csv, row 1: ")


def test_every_bad_row_is_named_in_one_run(refusal):
    message = refusal({"a.csv": ROUTES + "A,B,x,red\nB,C,2,red\nC,,2,red\n"})
    assert re.findall(r"row (\d+)", message) == ["5", "7"]


def test_an_unknown_colour_is_settled_by_an_option(imported):
    result = imported({"a.csv": ROUTES.replace("red", "Sárga")}, colors={"sárga": "yellow"})
    assert result.tracks[0] == ("Malmö", "Lund", 2, "yellow")


UNCLEAR = {
    "two small numbers": (
        {"a.csv": "Malmö,Lund,2,1\nLund,Höör,3,2\nHöör,Ystad,4,4\n"},
        "from,to,length,tracks",
    ),
    "a flag with no heading": (
        {"a.csv": "Malmö,Lund,2,red,true\nLund,Höör,3,gray,false\n"},
        "from,to,length,color,tunnel",
    ),
    "a count with no heading": (
        {"a.csv": "Malmö,Lund,2,red,0\nLund,Höör,3,gray,1\nHöör,Ystad,3,gray,2\n"},
        "from,to,length,color,locomotives",
    ),
    "degrees with no heading": (
        {"a.csv": ROUTES, "b.csv": "Lund,55.7,13.2\nHöör,55.9,13.5\n"},
        "b.csv=name,lat,lon",
    ),
    "more colours under an unknown heading": (
        {"a.csv": "From,To,Length,Color,Mine\nMalmö,Lund,2,red,blue\nLund,Höör,3,gray,\n"},
        "from,to,length,color,color",
    ),
    "points on a route": (
        {"a.csv": ROUTES.replace("Length", "Points")},
        "from,to,length,color",
    ),
    "two tables alike": (
        {"a.csv": "Malmö,Lund,2\nLund,Höör,3\n", "b.csv": "Malmö,Höör,5\n"},
        "a.csv=from,to,length",
    ),
    "cities by number": (
        {"cities.txt": "Malmö\nLund\nHöör\n", "b.csv": "0,1,2,red\n1,2,3,blue\n"},
        "b.csv=from,to,length,color",
    ),
}


@pytest.mark.parametrize("case", UNCLEAR)
def test_an_unclear_table_stops_and_shows_the_option_that_settles_it(imported, refusal, case):
    files, option = UNCLEAR[case]
    message = refusal(files)
    assert f"--columns {option}" in message
    assert re.match(r"\w\.csv, row 1: ", message)
    for spelling in (option, option.rpartition("=")[2])[: 1 + (case != "two tables alike")]:
        assert imported(files, columns=[spelling]).tracks[0][:3] == ("Malmö", "Lund", 2)


def test_a_table_in_another_language_needs_only_its_colours(imported, refusal):
    files = {"a.csv": "honnan,hova,hossz,szín\nPécs,Győr,2,piros\nGyőr,Eger,3,sárga\n"}
    assert "--columns from,to,length,color" in refusal(files)
    columns = ["from,to,length,color"]
    assert "--color sárga=" in refusal(files, columns=columns)
    result = imported(files, columns=columns, colors={"piros": "red", "sárga": "yellow"})
    assert result.tracks == [("Pécs", "Győr", 2, "red"), ("Győr", "Eger", 3, "yellow")]


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("from,to,lenght", 'did you mean "length"'),
        ("b.csv=from,to,length", 'no table is called "b.csv"'),
        ("-,-,from,to,length", "names 5 columns, but there are 4"),
    ],
)
def test_columns_that_cannot_apply_are_refused(refusal, option, cause):
    assert cause in refusal({"a.csv": ROUTES}, columns=[option])


@pytest.mark.parametrize(
    ("encoding", "city"),
    [("mac-roman", "Malmö"), ("cp850", "Malmö"), ("cp1251", "Москва"), ("cp1250", "Wrocław")],
)
def test_an_encoding_that_can_only_be_guessed_is_asked_for(imported, refusal, encoding, city):
    files = {"a.csv": f"From,To,Length\n{city},Lund,2\n".encode(encoding)}
    assert re.match(f'(?s)a.csv, row 2: .*"{city}", add --encoding {encoding}', refusal(files))
    assert city in imported(files, encoding=encoding).cities


def test_an_encoding_that_is_named_leaves_a_utf_8_file_as_it_is(imported):
    files = {"a.csv": ROUTES, "cities.csv": "City\nMalmö\nWrocław\n".encode("cp1250")}
    assert list(imported(files, encoding="cp1250").cities)[:3] == ["Malmö", "Wrocław", "Lund"]


def test_two_versions_of_one_table_are_not_added_up(imported, refusal):
    files = {"routes.csv": ROUTES, "routes_old.csv": ROUTES.replace("4", "5")}
    assert re.search("(?s)another version.*--columns routes_old.csv=-", refusal(files))
    assert len(imported(files, columns=["routes_old.csv=-"]).tracks) == 3


def test_a_city_cannot_be_in_two_places(refusal):
    files = {"a.csv": ROUTES, "b.csv": "City,x,y\nLund,1,2\nLUND,3,4\n"}
    assert refusal(files).startswith('b.csv, row 3: "LUND" is listed twice')


def test_cities_by_number_must_show_where_the_count_starts(refusal):
    routes = [{"from": 1, "to": 2, "length": 2}]
    assert "0 or 1" in refusal({"a.json": {"cities": ["A", "B", "C"], "routes": routes}})


def test_tickets_alone_make_no_map(refusal):
    assert "no routes are found" in refusal({"a.csv": "From,To,Points\nLund,Ystad,8\n"})


@pytest.mark.parametrize(
    "row", ["#REF!,Lund,2,red", "Lund,Kivik,2,#N/A", "Lund,Kivik,#SAKNAS!,red", "A,B,2,Err:502"]
)
def test_a_failed_formula_stops_the_import_in_any_column_that_is_used(refusal, row):
    assert re.search("row 5: the formula under .* failed", refusal({"a.csv": ROUTES + row}))


def test_failed_formulas_beside_and_below_the_entries_do_no_harm(imported):
    text = ROUTES.replace("Color", "Color,Check").replace("red", "red,#DIV/0!") + ",,#N/A,#N/A\n"
    assert len(imported({"a.csv": text}).tracks) == 3


def test_a_first_row_that_lacks_its_length_is_no_title(refusal):
    assert "row 1: the length is missing" in refusal({"a.csv": "Osby,Bjuv,,red\n" + BARE})


def test_a_colour_option_needs_no_accents(imported):
    result = imported({"a.csv": ROUTES.replace("red", "Sárga")}, colors={"sarga": "yellow"})
    assert result.tracks[0][3] == "yellow"


def test_not_applicable_is_no_second_track(imported):
    text = "From,To,Length,Color 1,Color 2\nA,B,2,red,blue\nB,C,3,red,N/A\nC,D,1,red,\n"
    assert [track[3] for track in imported({"a.csv": text}).tracks] == ["red", "blue", "red", "red"]


def test_a_special_cost_may_be_headed_with_the_last_word_of_its_label(imported):
    text = "Från;Till;Längd;Markägare\nLund;Malmö;2;x\nLund;Eslöv;3;\n"
    assert costs(imported({"a.csv": text}, ruleset="rydsgard")) == [(0, "landowner"), (0, None)]


def test_a_log_of_games_is_not_a_table_of_tickets(imported):
    log = "Date,Winner,Loser,Score\n2024-01-01,Ada,Bo,99\n2024-01-02,Bo,Ada,87\n"
    result = imported({"a.csv": ROUTES, "log.csv": log})
    assert result.tickets == []
    assert "log.csv: skipped" in result.account


def test_bare_rows_called_routes_may_be_tickets_beside_coloured_tracks(refusal, imported):
    files = {"tracks.csv": ROUTES, "routes.csv": "Malmö,Höör,5\nLund,Ystad,7\n"}
    assert "--columns routes.csv=from,to,points" in refusal(files)
    assert len(imported(files, columns=("routes.csv=from,to,points",)).tickets) == 2


def test_a_route_in_json_may_list_its_tracks(imported):
    routes = [
        {"between": ["Lund", "Malmö"], "size": 2, "tracks": [{"color": "red"}, {"color": "blue"}]},
        {"between": ["Lund", "Höör"], "size": 3, "tracks": [{"color": "green"}]},
    ]
    assert [t[2:] for t in imported({"a.json": routes}).tracks] == [
        (2, "red"),
        (2, "blue"),
        (3, "green"),
    ]


def test_a_sheet_that_is_too_long_is_skipped_unless_it_is_part_of_the_map(imported, refusal):
    routes = [line.split(",") for line in ROUTES.split()]
    long = [["first"], *[[]] * 15_000, ["last"]]
    result = imported({"a.xlsx": {"Routes": routes, "Dice rolls": long}})
    assert len(result.tracks) == 3
    assert "Dice rolls: skipped, as it is past the limit of 15,000 rows" in result.account
    assert "past the limit" in refusal({"a.xlsx": {"Routes": routes, "Tickets": long}})
    assert "past the limit" in refusal({"a.xlsx": {"Sheet1": long}})


@pytest.mark.parametrize("heading", ["Type", "Special"])
def test_a_ferry_may_give_its_locomotives_in_the_same_cell(imported, heading):
    text = f"From,To,Length,{heading}\nA,B,3,Ferry (2)\nB,C,3,ferry\nC,D,3,Tunnel\n"
    assert costs(imported({"a.csv": text})) == [(2, None), (1, None), (0, "tunnel")]


def test_a_type_that_is_not_known_is_named(imported):
    text = "From,To,Length,Type\nA,B,3,bridge\nB,C,3,normal\nC,D,3,tunnel\n"
    assert re.findall('the type "(.*)"', imported({"a.csv": text}).account) == ["bridge"]


def test_two_cities_in_one_cell_may_be_joined_by_a_word(imported):
    files = {
        "a.csv": ROUTES + "Ystad,Saltsjö-Boo,6,red\n",
        "b.csv": "Ticket,Points\nLund to Ystad,7\nSaltsjö-Boo till Höör,10\n",
    }
    assert imported(files).tickets == [("Lund", "Ystad", 7), ("Saltsjö-Boo", "Höör", 10)]


def test_a_table_of_codes_names_the_cities(imported):
    files = {
        "a.csv": "From,To,Length,Color\nLU,MA,2,red\nMA,YS,3,blue\n",
        "b.csv": "Code,Name\nLU,Lund\nMA,Malmö\nYS,Ystad\n",
    }
    assert list(imported(files).cities) == ["Lund", "Malmö", "Ystad"]


def test_cities_with_positions_are_not_districts(imported):
    places = "District,City,Points,X,Y\nWest,Lund,2,55,13\nWest,Malmö,2,155,113\n"
    assert imported({"a.csv": ROUTES, "b.csv": places}).cities["Lund"]["sketch"] == [55, 13]


def test_windows_text_may_have_carons_and_no_other_accents(imported):
    text = "From,To,Length\nŠibenik,Split,2\nSplit,Požega,3\n".encode("cp1252")
    assert list(imported({"a.csv": text}).cities) == ["Šibenik", "Split", "Požega"]


@pytest.mark.parametrize("heading", ["Amount", "Toll", "coinCost", "Mountain crosses"])
def test_a_toll_is_the_routes_amount(imported, heading):
    routes = imported({"a.csv": f"From,To,carCost,{heading}\nA,B,2,4\nB,C,3,0\n"}).data["routes"]
    assert [(route["length"], route.get("amount")) for route in routes] == [(2, 4), (3, None)]


def test_an_amount_of_one_or_two_counts_tracks_unless_a_rule_uses_amounts(imported):
    files = {"a.csv": "From,To,Length,Amount\nA,B,2,2\nB,C,3,1\n"}
    assert len(imported(files).tracks) == 3
    rules = {"on_claim": {"pass": {"extra_trains": "amount"}}}
    current = {"name": "A", "rules": rules, "cities": [], "routes": []}
    assert [route["amount"] for route in imported(files, current).data["routes"]] == [2, 1]


def test_columns_that_only_look_like_keys_of_the_map_are_not_used(imported):
    files = {
        "a.csv": "From,To,Cost,Difficulty\nMalmö,Lund,4,3\nLund,Höör,3,1\n",
        "b.csv": "From,To,Points,Via\nMalmö,Höör,7,the coast\n",
        "c.csv": "City,Lat,Lon,Coast\nMalmö,55.6,13,W\n",
    }
    unused = re.findall("not used: (.*)", imported(files).account)
    assert unused == ['"Difficulty"', '"Via"', '"Coast"']
