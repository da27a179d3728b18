import json
import re
import zipfile
from io import BytesIO

import pytest
from PIL import Image

from mapkit.games.routes.design.proposal import Change, Proposal
from mapkit.maps.validation.validate import findings_of_file
from tests.studio.support import MAP, changed_lines, codes, upload


def test_the_findings_are_those_of_validate(studio, file):
    studio.edit("set", path=["routes", 0])
    state = studio.change("save")
    assert codes(state)
    assert {(f["code"], f["line"], f["message"]) for f in state["findings"]} == {
        (f.code, f.line, f.message) for f in findings_of_file(file)
    }


def test_the_board_is_the_one_that_prints(studio):
    studio.edit("move_city", index=2, x=455, y=190)
    shapes = re.compile(r'<(?:polygon class="space"|circle class="city").*')
    shown = shapes.findall(studio.call("board")["svg"])
    assert len(shown) == 21 + 5
    assert shown == shapes.findall(studio.download("board-layers").text)


def test_renaming_a_city_renames_it_everywhere(studio):
    assert studio.edit("rename", key="cities", index=0, name="Oak")["text"] == MAP.replace(
        '"Ash"', '"Oak"'
    )


def test_deleting_a_city_leaves_nothing_that_names_it(studio):
    studio.edit("append", key="countries", value={"name": "West", "ends": ["Ash"]})
    studio.edit("add_ticket", start="West", end="Dale")
    studio.edit("move_city", index=0, x=251, y=200)
    state = studio.edit("delete_city", index=0)
    assert "Ash" not in state["text"]
    assert "West" not in state["text"]
    assert state["data"]["bonus_lines"][0]["via"] == ["Birch", "Cedar"]
    assert len(state["data"]["routes"]) == 5


def test_moving_a_city_on_a_saved_board_changes_only_its_line_and_its_curves(studio):
    before = studio.edit("move_city", index=0, x=251, y=200)["text"]
    after = studio.edit("move_city", index=2, x=452, y=198)
    assert [line.count("Cedar") for line in changed_lines(before, after["text"])] == [1, 1, 1]
    assert "layout-outdated" not in codes(after, "note")


def test_a_route_is_doubled_lengthened_and_bent_as_one(studio):
    studio.edit("add_route", start="Birch", end="Ash")
    first, second = studio.edit("set_length", index=1, length=2)["data"]["routes"][:2]
    assert (first["length"], second["length"], second["color"]) == (2, 2, "gray")
    assert studio.edit("bend", index=1, x=300, y=185)["data"]["routes"][0]["bend"] == 67
    highest = min(y for track in studio.call("board")["tracks"][:2] for _, y in track["line"])
    assert highest == pytest.approx(185 - 4, abs=1)


def test_a_new_ticket_is_worth_its_shortest_path(studio):
    state = studio.edit("add_ticket", start="Cedar", end="Ash")
    assert state["data"]["tickets"][-1]["points"] == 6
    assert state["routes"]["journeys"]["6"] == [
        {"length": 6, "cities": ["Cedar", "Birch", "Ash"], "tracks": [1, 0]}
    ]


def test_a_map_states_only_the_rules_that_differ_from_its_ruleset(studio):
    assert studio.edit("set_rule", path=["cards", "hand"], value=5)["data"]["rules"]["cards"] == {
        "hand": 5
    }
    assert studio.edit("set_rule", path=["cards", "hand"], value=4)["text"] == MAP
    assert "stations" not in studio.edit("set_rule", path=["stations"])["routes"]["rules"]
    studio.change("undo")
    by_players = studio.edit("set_rule", path=["trains"], value=7, players=3)["routes"][
        "by_players"
    ]
    assert (by_players["2"]["trains"], by_players["3"]["trains"]) == (8, 7)
    assert studio.edit("set_rule", path=["trains"], value=8, players=3)["text"] == MAP


@pytest.mark.parametrize(
    ("tool", "key"), [("layout", "layout"), ("colors", "routes"), ("tickets", "tickets")]
)
def test_a_tool_proposes_a_text_and_changes_nothing_itself(studio, tool, key):
    proposed = json.loads(studio.finish("tool", name=tool)["result"]["text"])
    assert [name for name in proposed if proposed[name] != json.loads(MAP).get(name)] == [key]
    assert studio.call("state")["text"] == MAP


def test_a_table_updates_the_map_once_its_colours_are_known(studio):
    files = [upload("routes.csv", "from,to,length,color\nAsh,Birch,3,sarga\nBirch,Cedar,3,red\n")]
    assert studio.finish("read_tables", files=files, hints={})["failure"].startswith("routes.csv")
    result = studio.finish("read_tables", files=files, hints={"colors": "sarga=yellow"})["result"]
    data = json.loads(result["text"])
    assert [route["color"] for route in data["routes"]] == ["yellow", "red"]
    assert data["notes"] == "Keep me."


def test_a_list_of_towns_becomes_a_playable_map(start):
    studio = start()
    towns = "name,x,y\nAsh,0,0\nBirch,90,10\nCedar,170,0\nDale,130,80\nElm,40,90\nFir,90,150\n"
    files, hints = [upload("towns.txt", towns)], {"ruleset": "london"}
    draft = studio.finish("read_towns", files=files, hints=hints, name="Wood")["result"]
    state = studio.call("create", name="Wood", data=draft["data"])
    assert (len(state["data"]["cities"]), codes(state)) == (6, [])


def test_a_picture_to_trace_keeps_its_shape_and_replaces_no_file(studio, file):
    (file.parent / "background.jpg").write_bytes(b"mine")
    square = BytesIO()
    Image.new("RGB", (50, 50), "black").save(square, "PNG")
    state = studio.change("background", picture=upload("scan.png", square.getvalue()))
    assert state["data"]["print"]["background"] == "background-2.jpg"
    assert (file.parent / "background.jpg").read_bytes() == b"mine"
    served = Image.open(BytesIO(studio.http.get("background").content)).convert("L")
    left, top, right, bottom = served.point(lambda level: level < 128).getbbox()
    assert right - left == pytest.approx(bottom - top, abs=2)
    assert served.width / served.height == pytest.approx(790 / 525, abs=0.01)
    layers = re.compile('inkscape:label="(.*?)"')
    printed = layers.findall(studio.download("board-layers").text)
    assert ["Background", *layers.findall(studio.call("board")["svg"]), "Fingerprint"] == printed


def test_downloads_are_single_files_and_several_are_zipped(studio):
    book = studio.download("rulebook")
    assert book.content.startswith(b"%PDF")
    assert 'filename="five-towns-rulebook.pdf"' in book.headers["content-disposition"]
    names = zipfile.ZipFile(BytesIO(studio.download("tables-csv").content)).namelist()
    assert "five-towns-tables-csv/routes.csv" in names


def test_the_whole_kit_is_one_download(studio, monkeypatch):
    monkeypatch.setattr("mapkit.maps.simulate.default_games", lambda _: 5)
    names = zipfile.ZipFile(BytesIO(studio.download("kit").content)).namelist()
    assert {"five-towns-kit/index.html", "five-towns-kit/playtest-3.html"} <= set(names)


def test_a_playtest_can_be_stopped_and_the_map_edited_while_it_runs(studio):
    job = studio.call("playtest", games=1_000_000)["job"]
    while not studio.call("job", job=job)["done"]:
        pass
    assert studio.edit("set", path=["name"], value="Other")["data"]["name"] == "Other"
    while not (status := studio.call("job", job=job, stop=True))["result"]:
        assert not status["failure"]
    assert "stopped early" in status["result"]["conditions"]


@pytest.mark.parametrize("example", ["lillstad", "trambahn"])
def test_the_other_families_get_findings_a_report_and_downloads(start, example):
    studio = start(example)
    state = studio.call("state")
    assert (state["routes"], codes(state)) == (None, [])
    assert studio.call("board")["svg"].startswith("<svg")
    report = studio.http.get(f"report/{studio.finish('playtest', games=2)['job']}")
    assert state["data"]["name"] in report.text
    assert report.headers["content-security-policy"].startswith("sandbox")
    assert studio.download("board-layers").text.startswith("<svg")
    broken = studio.change("text", text=state["text"].replace('"format"', '"formt"'))
    assert codes(broken) == ["unknown-key"]


def test_improve_proposes_edits_whose_routes_are_laid_out(start, monkeypatch):
    def with_a_double(loaded, *_, **__):
        data = loaded.source.data
        return Proposal(
            data | {"routes": [*data["routes"], data["routes"][0] | {"length": 6}]},
            [Change("add", "")],
            [],
        )

    monkeypatch.setattr("mapkit.studio.design_tools.improve", with_a_double)
    studio = start("rydsgard")
    state = studio.change("text", text=studio.finish("tool", name="improve")["result"]["text"])
    assert "layout-outdated" not in codes(state, "note")
    assert not studio.change("undo")["can_undo"]


def test_peoples_games_are_set_beside_the_bots(studio, monkeypatch):
    monkeypatch.setattr("mapkit.maps.simulate.default_games", lambda _: 5)
    players = [{"name": name, "routes": [], "tickets": []} for name in ("Red", "Blue")]
    files = [upload("friday.json", json.dumps({"players": players})), upload("notes.json", "[]")]
    result = studio.finish("results", files=files)["result"]
    assert "\nfriday.json: Red" in result["text"]
    assert result["faults"][0].startswith("notes.json: is neither")
