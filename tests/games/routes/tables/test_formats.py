"""Each format gives back the map that was written in it, and none reaches outside its file."""

import os
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from mapkit.documents.errors import MapkitError
from tests.games.routes.tables import formats
from tests.games.routes.tables.formats import WRITERS, made_up

SCALE = int(os.environ.get("MAPKIT_FUZZ", "1"))
ROUTES = "From,To,Length,Color\nMalmö,Lund,2,red\nLund,Höör,3,gray\nHöör,Ystad,4,green\n"


def undirected(rows):
    return sorted((*sorted(row[:2]), *row[2:]) for row in rows)


@pytest.fixture
def named(mapkit):
    """What the command says of one file that is named to it and refused."""

    def run(name, text):
        Path(name).write_text(text, encoding="utf-8")
        result = mapkit("import", name, "-o", "out.json")
        assert (result.exit_code, Path("out.json").exists()) == (1, False)
        return result.stderr

    return run


@pytest.mark.parametrize("habit", WRITERS)
def test_a_made_up_map_comes_back_the_same(imported, habit):
    lacks, write = WRITERS[habit]
    for seed in range(3 * SCALE):
        made = made_up(seed)
        result = imported(write(made))
        assert undirected(result.tracks) == undirected(made.tracks)
        assert result.cities.keys() == made.cities.keys()
        if "tickets" not in lacks:
            assert undirected(result.tickets) == undirected(made.tickets)
        if "degrees" not in lacks:
            assert {name: (c["lon"], c["lat"]) for name, c in result.cities.items()} == made.cities


@pytest.mark.parametrize("habit", WRITERS)
def test_a_damaged_file_gets_a_message_and_never_a_crash(imported, habit):
    chance, refused = Random(habit), 0
    name, content = WRITERS[habit][1](made_up(1)).popitem()
    with suppress(MapkitError):
        imported({name: content})
    whole = Path(name).read_bytes()
    for turn in range(4 * SCALE):
        at = chance.randrange(len(whole))
        stray = chance.choice([b"", b"[", b"0", b'"', b"<", b"null", b"-", b"\n", b"{}", b"1e999"])
        damaged = whole[:at] + stray + whole[at + chance.randrange(6) :] if turn else b"\0" * 9
        try:
            imported({name: damaged})
        except MapkitError as error:
            refused += 1
            assert str(error).startswith((name, "."))
    assert refused


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        (
            "m.graphml",
            '<!DOCTYPE g [<!ENTITY a SYSTEM "secret.txt">]><graphml>&a;</graphml>',
            "entities are not read",
        ),
        ("m.gexf", '<!DOCTYPE g [<!ENTITY a "aa">]><gexf>&a;</gexf>', "entities are not read"),
        ("m.kml", "<kml><NetworkLink><href>other.kml</href></NetworkLink></kml>", "only links"),
        ("m.kml", "<kml>" + "<Folder>" * 99, "past the limit"),
        ("m.yaml", "routes: !include secret.txt", "!include is not read"),
        ("m.yaml", "routes: !!python/object/apply:print [1]", "is not read"),
        ("m.yaml", "a: &a [*a]", "names nothing"),
        ("m.yaml", "[" * 999, "past the limit"),
        ("m.yaml", "Lund:\n  Ystad: 2\n  Ystad: 2\n", 'line 3: "Ystad" stands twice'),
        (
            "m.yaml",
            "k0: &k0 [a]\n" + "".join(f"k{n + 1}: &k{n + 1} [*k{n}, *k{n}]\n" for n in range(40)),
            "past the limit",
        ),
        ("m.dot", "graph " + "{" * 30 + "}" * 30, "past the limit"),
        ("m.dot", "graph {\na -- b\nc -- [\n}", "the DOT is faulty"),
        ("m.gml", "graph [ " + "a [ " * 5000, "the GML is faulty"),
    ],
    ids=lambda value: value[:20],
)
def test_no_parser_fetches_or_unfolds_anything(named, name, text, cause):
    Path("secret.txt").write_text("Hidden", encoding="utf-8")
    message = named(name, text)
    assert cause in message
    assert "Hidden" not in message


@pytest.mark.parametrize(
    ("name", "what"),
    [
        ("m.toml", "TOML"),
        ("m.py", "Python"),
        ("m.sql", "SQL"),
        ("m.net", "Pajek"),
        ("m.js", "Java"),
    ],
)
def test_another_format_is_named_and_never_tried_as_csv(named, name, what):
    message = named(name, ROUTES)
    assert what in message
    assert "not read" in message


def test_other_xml_is_named_whatever_its_file_is_called(named):
    assert "<gpx>, and that format is not read" in named("m.txt", '<?xml version="1.0"?><gpx/>')


@pytest.mark.parametrize(
    "beside",
    [
        {"picture.dot": "graph { Malmö -- Lund [label=2]; Lund -- Höör [label=3] }"},
        {"settings.yaml": "a: [1"},
        {"pom.xml": "<project/>"},
    ],
)
def test_a_file_that_only_lies_beside_the_tables_is_named_and_stops_nothing(imported, beside):
    result = imported({"routes.csv": ROUTES, **beside})
    assert len(result.tracks) == 3
    assert f"{next(iter(beside))}: skipped" in result.account


def test_a_line_that_misses_its_town_is_not_dropped(refusal):
    data = formats.geojson(made_up(1), named=False)
    line = next(f for f in data["features"] if f["geometry"]["type"] == "LineString")
    line["geometry"]["coordinates"][-1] = [40, 10]
    assert "does not end at a town" in refusal({"m.geojson": data})


def test_dot_has_chains_groups_and_two_lines_in_one_edge(imported):
    text = (
        'graph { edge [len=3]; a [label="Lund\\nC"]; a:n -- b -- {c d}; c -- d [color="red:blue"] }'
    )
    assert undirected(imported({"m.dot": text}).tracks) == [
        ("Lund C", "b", 3, "gray"),
        ("b", "c", 3, "gray"),
        ("b", "d", 3, "gray"),
        ("c", "d", 3, "blue"),
        ("c", "d", 3, "red"),
    ]


def test_yaml_may_share_values_within_its_file(imported):
    text = "usual: &u {length: 3, color: red}\nroutes:\n- {<<: *u, from: No, to: On}\n"
    text += "- {<<: *u, from: On, to: Ven, length: 4}\n"
    assert imported({"m.yaml": text}).tracks == [("No", "On", 3, "red"), ("On", "Ven", 4, "red")]


def test_the_map_editors_types_sets_and_set_up_carry_over(imported, refusal):
    data = formats.map_editor(made_up(1)) | {"wagonsPerPlayer": 28}
    data["routeTypeStyles"] = [
        {"id": "t2", "shape": "serrated"},
        {"id": "path", "infrastructure": True},
    ]
    data["ticketSets"] = [{"id": "main"}, {"id": "other", "label": "Trial"}]
    changes = ({"type": "t2"}, {"type": "boat", "locomotiveSlots": [0, 2]}, {"type": "path"})
    for route, change in zip(data["routes"], changes, strict=False):
        route |= change
    data["tickets"][0] |= {"long": True}
    data["tickets"][2] |= {"set": "other"}
    files = {"m.json": formats.in_envelope(data)}
    result = imported(files)
    tunnel, boat, *rest = result.data["routes"]
    assert (tunnel["special"], boat["locomotives"], boat["tags"]) == ("tunnel", 2, ["boat"])
    assert len(rest) == len(data["routes"]) - 3
    assert "built already" in result.account
    assert [ticket.get("deck") for ticket in result.data["tickets"]] == ["long", None]
    assert (result.data["name"], result.data["rules"]) == ("Moor", {"trains": 28})
    assert len(imported(files, columns=["Trial=from,to,points,long"]).tickets) == 3
    assert "version 5" in refusal({"m.json": formats.in_envelope(data, version=5)})


def test_ttr_map_makers_tasks_without_points_are_worth_their_paths(imported):
    made = formats.Made({"A": (0, 0), "B\nC": (1, 9), "D": (2, 0)}, [], [("A", "D", 2)])
    made.tracks = [
        ("A", "B\nC", 3, "#dd0000"),
        ("A", "B\nC", 3, "#dd0000"),
        ("B\nC", "D", 4, "grey"),
    ]
    result = imported({"m.json": formats.ttr_map_maker(made, counts_connections=False)})
    assert result.tracks == [
        ("A", "B C", 3, "red"),
        ("A", "B C", 3, "red"),
        ("B C", "D", 4, "gray"),
    ]
    assert result.tickets == [("A", "D", 7)]
    assert "B C is at the top" in result.account


def test_yaml_rows_may_start_with_aliases_of_their_cities(imported):
    text = "nodes:\n- &a {deg: 1, label: Lund}\n- &b {deg: 1, label: Ven}\n"
    text += "edges:\n- [*a, *b, 3, {color: red}]\n- [*a, *b, 3, {color: blue}]\n"
    assert imported({"m.yaml": text}).tracks == [
        ("Lund", "Ven", 3, "red"),
        ("Lund", "Ven", 3, "blue"),
    ]


def test_ttr_map_makers_text_files_may_have_numbered_places_and_line_breaks(imported):
    files = {
        "paths.txt": "location 1 ; location 2 ; 2 ; yellow\nNew\\nPort ; location 2 ; 3 ; blue",
        "tasks.txt": "location 1 ; location 2\nNew\\nPort ; location 1",
    }
    assert imported(files).tickets == [
        ("location 1", "location 2", 2),
        ("New Port", "location 1", 5),
    ]
