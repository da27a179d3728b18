"""A reading that could be wrong is not written, and each hint that is offered leads to a map."""

import io
import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
import xlsxwriter

from mapkit.documents.errors import MapkitError
from mapkit.games.routes.tables.importing.options import Options
from mapkit.games.routes.tables.importing.towns import read_towns

FAULTS = Path(__file__).with_name("faults")
ROUTES = "From,To,Length,Color\nMalmö,Lund,2,red\nLund,Höör,3,gray\nHöör,Ystad,4,green\n"
PLACES = "City,x,y\nMalmö,0,0\nLund,200,0\nHöör,500,0\nYstad,500,400\n"


def chain(header, cells):
    """Routes from town to town, with the cells after the two cities."""
    rows = (f"Town {chr(65 + n)},Town {chr(66 + n)},{row}" for n, row in enumerate(cells))
    return "\n".join([f"From,To,{header}", *rows])


def hints_in(message):
    return [shlex.split(found) for found in re.findall(r", (?:add|use instead) (--.*)", message)]


@pytest.fixture
def command(mapkit):
    """Import some files, and give the map or else the message."""

    def run(files, *options):
        if isinstance(files, str):
            shutil.copytree(FAULTS / files, "in", dirs_exist_ok=True)
        for name, text in files.items() if isinstance(files, dict) else ():
            Path("in").mkdir(exist_ok=True)
            Path("in", name).write_bytes(text if isinstance(text, bytes) else text.encode())
        Path("map.json").unlink(missing_ok=True)
        result = mapkit("import", *sorted(Path("in").iterdir()), "-o", "map.json", *options)
        assert (result.exit_code == 0) == Path("map.json").exists()
        return result.stderr if result.exit_code else json.loads(Path("map.json").read_bytes())

    return run


def column(data, kind, key):
    return [entry.get(key) for entry in data[kind]]


NAMES = ["Aldmoor", "Brenwick", "Corvale", "Dunmere"]


@pytest.mark.parametrize(
    ("fault", "kind", "key", "values"),
    [
        ("value-as-length", "routes", "length", [1, 3, 4, 3]),
        ("negated-tunnel", "routes", "special", [None, "tunnel", None, None, None]),
        ("negated-tunnel", "routes", "locomotives", [None] * 5),
        ("longitude-west", "cities", "lon", [-71.06, -104.99, -80.19]),
        ("name-then-code", "cities", "name", NAMES),
        (
            "numbered-city-list",
            "routes",
            "from",
            ["Aldmoor", "Brenwick", "Port Corvale", "Dunmere"],
        ),
        ("markdown-marks", "cities", "name", NAMES),
        ("struck-row", "routes", "to", ["Lund", "Eslov"]),
        ("colour-by-fill", "routes", "color", ["red", "blue", "green"]),
        ("ticket-quantity", "tickets", "points", [5, 5, 4]),
        ("yaml-read-as-csv", "routes", "special", [None, "tunnel", None, None]),
        ("graphml", "routes", "length", [2, 3]),
        ("geojson-one-file", "cities", "lat", [55.7, 55.9, 56.4]),
        ("one-record-a-space", "routes", "length", [2, 1]),
        ("indented-neighbours", "routes", "length", [2, 4, 3]),
        ("tickets-without-points", "tickets", "points", [5, 4]),
        ("rounded-cells", "routes", "length", [1, 2, 3]),
    ],
)
def test_files_that_are_easy_to_misread_are_read_rightly(command, fault, kind, key, values):
    assert column(command(fault), kind, key) == values


@pytest.mark.parametrize(
    ("fault", "words"),
    [("city-twice", "table of countries"), ("comma-in-name", "routes.csv, row 4: ")],
)
def test_a_fault_in_the_file_is_blamed_on_its_row(command, fault, words):
    assert words in command(fault)


def test_a_table_that_is_left_out_is_not_read(command):
    assert len(command("leave-out-ignored", "--columns", "ideas.csv=-")["routes"]) == 3
    assert command({"ideas.csv": b"\0"}, "--columns", "ideas.csv=-")["tickets"] == []


def test_the_hint_skips_a_row_number_and_colours_by_number_are_asked_for(command):
    (hint,) = hints_in(command("id-column-first"))
    assert "--color 0=COLOR" in command("id-column-first", *hint)
    data = command("id-column-first", *hint, "--color", "0=gray,1=red,2=blue")
    assert (len(data["routes"]), sum(column(data, "routes", "length"))) == (8, 18)


# The files, words of the question, and a column of the map that the first hint gives.
QUESTIONS = {
    "two lengths": (
        {"r.csv": chain("Cost,Fields", ["2,3", "5,1", "4,6"])},
        "could be the length",
        ("length", [2, 5, 4]),
    ),
    "points beside their lengths": (
        {"r.csv": chain("Wert,Kästchen,Farbe", ["1,1,rot", "4,3,blau", "7,4,gelb"])},
        "holds the points for a length",
        ("length", [1, 3, 4]),
    ),
    "points as lengths": (
        {"r.csv": chain("Length,Color", ["4,red", "15,blue", "7,red", "10,red"])},
        "points table",
        ("length", [3, 6, 4, 5]),
    ),
    "points with no heading": (
        {"r.csv": chain("", ["4,red", "2,blue", "7,red", "1,red"]).partition("\n")[2]},
        "points table",
        ("length", [3, 2, 4, 1]),
    ),
    "points and no lengths": (
        {"r.csv": chain("Points,Color", ["4,red", "7,blue"])},
        "no column is known to hold the length",
        ("length", [3, 4]),
    ),
    "metres": (
        {"r.csv": "From,To,Length\nMalmö,Lund,18200.5\nLund,Höör,31000\n", "c.csv": PLACES},
        "does not count train spaces",
        ("length", [2, 4]),
    ),
    "a chart of tracks": (
        {"r.csv": ",Malmö,Lund,Höör\nMalmö,,2,\nLund,2,,1\nHöör,,1,\n", "c.csv": PLACES},
        "may count the tracks",
        ("length", [2, 2, 4]),
    ),
    "two letters": (
        {"r.csv": chain("Length,Color", ["2,B", "3,Blu"])},
        "would be blue",
        ("color", ["black", "blue"]),
    ),
    "a letter in two cases": (
        {"r.csv": chain("Length,Color", ["2,G", "3,green"])},
        "would be green",
        ("color", ["gray", "green"]),
    ),
    "a heading that says no": (
        {"r.csv": chain("Length,No tunnel", ["2,yes", "3,no"])},
        "may mean no",
        ("special", [None, None]),
    ),
    "a cross beside a tick": (
        {"r.csv": chain("Length,Tunnel", ["2,✓", "3,x"])},
        "may mean no",
        ("special", [None, None]),
    ),
    "codes that are not plainly so": (
        {"r.csv": "From,To,Length\nX1,X2,2\nX2,X3,3\n", "cities.csv": "Lund,X1\nVen,X2\nHöör,X3"},
        "may hold codes",
        ("from", ["Lund", "Ven"]),
    ),
    "a swapped latitude": (
        {"r.csv": ROUTES, "c.csv": "City,Lat,Lon\nLund,139.7,35.6\n"},
        "no latitude is 139.7",
        ("length", [2, 3, 4]),
    ),
}


@pytest.mark.parametrize("case", QUESTIONS)
def test_a_doubt_stops_the_import_and_each_of_its_hints_works(command, case):
    files, words, (key, values) = QUESTIONS[case]
    message = command(files)
    assert words in message
    maps = [command(files, *hint) for hint in hints_in(message)]
    assert all(isinstance(each, dict) for each in maps)
    assert column(maps[0], "routes", key) == values


def test_a_doubted_map_is_written_only_when_the_designer_names_its_columns(command):
    assert hints_in(message := command("matrix-of-tracks")) == []
    assert "no number is over 2" in message
    assert len(command("matrix-of-tracks", "--columns", "from,to,length")["routes"]) == 4


@pytest.mark.parametrize(
    ("routes", "cities"),
    [
        (ROUTES, "City\nMalmo C\nLund C\nHöör\nYstad"),
        ("0,1,2,red\n1,2,3,red", "Skåne\nLund\nVen\nHöör"),
    ],
)
def test_cities_that_no_route_uses_stop_the_import(imported, refusal, routes, cities):
    assert "no route uses" in refusal({"routes.csv": routes, "cities.csv": cities})
    assert imported({}, columns=["cities.csv=name"]).tracks


@pytest.mark.parametrize(
    "cities",
    ["Lund,2\nVen,0\nÖn,1", "3\nVen\nÖn\nLund", "0. Ven\n1. Ön\n2. Lund", "1 Ön\n0 Ven\n2 Lund"],
)
def test_a_citys_number_may_stand_anywhere_in_its_list(imported, cities):
    result = imported({"routes.csv": "0,1,2,red\n1,2,3,red", "cities.txt": cities})
    assert [track[:2] for track in result.tracks] == [("Ven", "Ön"), ("Ön", "Lund")]


def test_a_chart_whose_halves_disagree_stops_the_import(refusal):
    chart = ",Lund,Ven,Höör\nLund,,3,4\nVen,5,,2\nHöör,4,2,"
    assert "Lund-Ven has the length 3, but Ven-Lund has 5" in refusal({"a.csv": chart})


def test_force_replaces_no_file_that_is_imported(mapkit):
    Path("tickets.json").write_text(text := '[["Malmö", "Höör", 5]]', encoding="utf-8")
    Path("routes.csv").write_text(ROUTES, encoding="utf-8")
    assert "one of the files" in mapkit("import", ".", "-o", "tickets.json", "--force").stderr
    assert Path("tickets.json").read_text(encoding="utf-8") == text


def test_b_is_not_blue_once_another_letter_is(command):
    hint, _ = hints_in(command("b-is-black", "--color", "U=blue"))
    colors = column(command("b-is-black", "--color", "U=blue", *hint), "routes", "color")
    assert colors == ["blue", "black", "red", "gray"]


def test_a_letters_case_may_tell_black_from_blue(command):
    files = {"r.csv": chain("Length,Color", ["2,B", "3,b"])}
    assert "would be blue" in command(files)
    assert column(command(files, "--color", "B=black,b=blue"), "routes", "color") == [
        "black",
        "blue",
    ]


def test_a_hint_that_would_fail_is_not_offered_and_its_obstacle_is_named(command):
    message = command({"r.csv": "Malmö,Lund,2,red,yes\nLund,Höör,99,gray,no\nHöör,Ven,3,red,no"})
    assert "--" not in message
    assert 'row 2: the length "99"' in message


def test_an_option_that_was_given_is_not_suggested(command):
    files = {"r.csv": "Malmö,Lund\nLund,Höör\n"}
    assert "--columns" not in command(files, "--columns", "from,to,length")


def test_a_table_of_towns_suggests_no_option_that_new_lacks(tmp_path):
    (tmp_path / "towns.csv").write_text(PLACES, encoding="utf-8")
    assert "--" not in "".join(read_towns(tmp_path / "towns.csv").account)
    (tmp_path / "towns.csv").write_text("**Lund**\nVen\n", encoding="utf-8")
    with pytest.raises(MapkitError, match="look like syntax"):
        read_towns(tmp_path / "towns.csv", Options())


@pytest.mark.parametrize(
    "name", ["**Ven**", "`Ven`", "- Ven", "[Ven", "'Ven'", "<b>Ven</b>", "to: Ven", "Lund*", "VÃ¤n"]
)
def test_a_name_with_stray_syntax_stops_the_import_unless_it_is_meant(imported, refusal, name):
    assert "a.csv, row 5: the name" in refusal({"a.csv": f"{ROUTES}Ystad,{name},2,red\n"})
    meant = json.dumps([name]).replace('"', '""')
    assert name in imported({"a.csv": f'{ROUTES}Ystad,"{meant}",2,red\n'}).cities


@pytest.mark.parametrize("heading", ["Type", "Special"])
@pytest.mark.parametrize(
    "no", ["non-tunnel", "kein Tunnel", "ingen färja", "sans tunnel", "Ferry (0)", "tunnel: no"]
)
def test_a_denial_is_never_a_yes(imported, heading, no):
    routes = imported({"a.csv": chain(f"Length,{heading}", [f"2,{no}", "3,tunnel"])}).data["routes"]
    assert [len(route) for route in routes] == [3, 4]


@pytest.mark.parametrize("cell", ["tunnel?", "maybe a ferry", "ferry no tunnel"])
def test_a_cell_that_is_unsure_stops_the_import(refusal, cell):
    assert "not clearly yes or no" in refusal({"a.csv": chain("Length,Type", [f"2,{cell}"])})


@pytest.mark.parametrize(
    "cities",
    [
        "City,Lat (S),Lon (W)\nLund,33.4,70.6",
        "City,Latitude south,West longitude\nLund,-33.4,-70.6",
        "City,Lat °S,Lng °W\nLund,33.4,70.6",
        'City,Lat/Lon (S/W)\nLund,"33.4, 70.6"',
        "City,Lat,NS,Lon,EW\nLund,33.4,S,70.6,W",
        "City,Lat (N/S),Lon (E/W)\nLund,-33.4,-70.6",
    ],
)
def test_a_hemisphere_may_stand_in_the_heading_or_beside_the_degrees(imported, cities):
    lund = imported({"a.csv": ROUTES, "b.csv": cities}).cities["Lund"]
    assert (lund["lat"], lund["lon"]) == (-33.4, -70.6)


@pytest.mark.parametrize(
    "cities", ["City,Lat,Lon (W)\nLund,5,7\nHöör,5,-1", "Ciudad,Latitud,Longitud (O)\nLund,4,3"]
)
def test_a_hemisphere_that_is_unclear_stops_the_import(refusal, cities):
    assert "west" in refusal({"a.csv": ROUTES, "b.csv": cities})


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", "Łęczyń Gdańsk Poznań Plzeň Győr Bacău Braşov Dębica Přerov Bihać Świdnica"),
        ("cp1254", "Eskişehir İzmir Aydın"),
    ],
)
def test_other_alphabets_are_not_read_as_western_letters(refusal, encoding, names):
    for name in names.split():
        message = refusal({"a.csv": f"From,To,Length\n{name},Lund,2\n".encode(encoding)})
        assert f'if it says "{name}", add --encoding' in message


def test_western_names_need_no_encoding(imported):
    names = "Coruña Besançon Genève Ærø Forlì Guimarães Tromsø Nîmes Angoulême Liège Þórshöfn Cádiz"
    text = "From,To,Length\n" + "".join(f"{name},Lund,3\n" for name in names.split())
    assert set(imported({"a.csv": text.encode("cp1252")}).cities) == {"Lund", *names.split()}


def sheet(change):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        page = book.add_worksheet()
        for index, line in enumerate(ROUTES.split()):
            page.write_row(index, 0, line.split(","))
        change(page, book.add_format)
    return {"a.xlsx": content.getvalue()}


def test_hidden_rows_and_columns_are_read_and_named(imported):
    def hide(page, _):
        page.set_row(2, options={"hidden": True})
        page.set_column(3, 3, options={"hidden": True})

    result = imported(sheet(hide))
    assert len(result.tracks) == 3
    assert re.findall("hidden, but read: (.*)", result.account) == ["row 3", "column 4"]


def test_one_struck_cell_in_a_live_row_stops_the_import(refusal):
    files = sheet(lambda page, style: page.write(2, 2, 3, style({"font_strikeout": True})))
    assert 'row 3: "3" is struck out, but its row is not' in refusal(files)


def test_a_stripe_along_a_row_is_no_colour(imported):
    def stripe(page, style):
        page.write_row(2, 0, ["Lund", "Höör", 3, ""], style({"bg_color": "#3366ff"}))

    result = imported(sheet(stripe))
    assert result.tracks[1][3] == "gray"
    assert "fills were not read" in result.account


def test_a_struck_row_in_markdown_is_left_out(imported):
    text = "From|To|Length\n-|-|-\nLund|Ven|~~2~~ 3\n~~Ven~~|~~Höör~~|2\n"
    assert imported({"a.md": text}).tracks == [("Lund", "Ven", 3, "gray")]


@pytest.mark.parametrize(
    "routes",
    [
        "From,To,Color\nMalmö,Lund,red\nLund,Höör,blue\nHöör,Ystad,red",
        "From,To,Length\nMalmö,Lund,\nLund,Höör,3\nHöör,Ystad,",
        "Malmö,Lund\nLund,Höör\nHöör,Ystad",
        "Malmö - Lund\nLund - Höör\nHöör - Ystad",
    ],
)
def test_lengths_are_worked_out_from_the_positions_with_a_note(imported, routes):
    result = imported({"routes.csv": routes, "cities.csv": PLACES})
    assert column(result.data, "routes", "length") == [2, 3, 4]
    assert "worked out from the cities' positions" in result.account


def test_points_are_worked_out_with_a_note_and_never_through_a_dead_end(imported, refusal):
    files = {"r.csv": ROUTES + "Malmö,Höör,6,red", "t.csv": "From,To,Points\nMalmö,Ystad,\n"}
    result = imported(files)
    assert result.tickets == [("Malmö", "Ystad", 9)]
    assert "worked out from the shortest path: Malmö-Ystad 9" in result.account
    assert imported({"c.csv": "City,Dead end\nLund,yes\n"}).tickets == [("Malmö", "Ystad", 10)]
    assert 'no route reaches "Ven"' in refusal({"t.csv": "From,To,Points\nMalmö,Ven,\n"})


def test_an_update_keeps_the_maps_own_numbers_over_those_that_it_would_work_out(imported):
    first = imported({"routes.csv": ROUTES.replace("2", "5"), "tickets.csv": "Malmö,Höör,20"}).data
    files = {"routes.csv": "From,To\nMalmö,Lund\nLund,Höör\n", "tickets.csv": "Malmö,Höör"}
    result = imported(files, current=first)
    assert [track[2] for track in result.tracks] == [5, 3]
    assert result.tickets == [("Malmö", "Höör", 20)]


SETTLED = {"columns": ["r.csv=from,to,-,length,color", "old.csv=-"], "colors": {"kék": "blue"}}
HUNGARIAN = "Honnan,Hova,Ár,Hossz,Szín\nPécs,Győr,5,3,kék\nGyőr,Eger,2,4,kék\n"


def test_an_update_remembers_what_was_settled(imported):
    files = {"r.csv": HUNGARIAN.encode("cp1250"), "old.csv": ROUTES}
    first = imported(files, encoding="cp1250", **SETTLED).data
    result = imported({"r.csv": HUNGARIAN.replace("4", "6").encode("cp1250")}, current=first)
    assert result.changes == ["changed route Győr-Eger: length 4 -> 6"]


def test_remembered_columns_follow_their_headings_and_lapse_without_them(imported, refusal):
    first = imported({"r.csv": HUNGARIAN, "old.csv": ROUTES}, **SETTLED).data
    moved = "Honnan,Hova,Hossz,Ár,Szín,Tunnel\nPécs,Győr,3,5,kék,no\nGyőr,Eger,4,2,kék,yes\n"
    changes = imported({"r.csv": moved}, current=first).changes
    assert changes == ["changed route Győr-Eger: special none -> tunnel"]
    assert "r.csv" in refusal({"r.csv": moved.replace("Hossz", "Mező")}, current=first)
