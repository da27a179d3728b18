import json
import re
from xml.etree import ElementTree

import pytest

from mapkit.games.routes.layout.lay_out import lay_out
from mapkit.games.routes.layout.saved import with_layout
from mapkit.games.routes.model.map import RouteMap
from tests.studio.support import MAP, picture, upload


@pytest.mark.parametrize(("city", "by"), [("Dragør", (14, 12)), ("København", (12, -9))])
def test_file_findings_and_picture_agree_after_a_drag(start, city, by):
    studio = start("oresund-runt")
    cities = {each["name"]: each for each in studio.call("network")["cities"]}

    def drag(name, right, down):
        x, y = cities[name]["at"]
        return studio.edit("move_city", index=cities[name]["index"], x=x + right, y=y + down)

    state = drag(city, *by)
    printed = lay_out(RouteMap.model_validate(state["data"]))
    assert with_layout(state["data"], printed) == state["data"]
    found = {f["message"] for f in state["findings"] if f["code"] in ("layout-clash", "off-board")}
    assert found == {f"{c.message}, then run mapkit layout --write" for c in printed.clashes}
    curves = (each["data"]["layout"]["curves"] for each in (state, drag("Ystad", 2, -2)))
    moved = [old for old, new in zip(*curves, strict=True) if old != new]
    assert moved and all("Ystad" in (curve["from"], curve["to"]) for curve in moved)


def test_an_edit_sends_only_what_it_changed_and_only_to_a_page_that_has_the_rest(studio):
    details = {"path": ["routes", 1, "color"], "value": "blue"}
    shown = studio.call("board")["drawing"]
    layers = studio.change("edit", kind="set", details=details, shown=shown)["network"]["layers"]
    assert [type(item) for item in layers["Routes"]] == [int, str, int, int, int, int, int]
    assert layers["Cities"] == [0, 1, 2, 3, 4]
    whole = studio.call("network", shown=shown)["layers"]
    assert all(isinstance(item, str) for items in whole.values() for item in items)
    assert all(item in studio.call("board")["svg"] for item in whole["Routes"])


def test_a_font_outside_the_folder_is_never_drawn_ahead_of_the_checks(studio):
    details = {"path": ["print", "font"], "value": "../font.ttf"}
    state = studio.change(
        "edit", kind="set", details=details, shown=studio.call("board")["drawing"]
    )
    assert state["findings"][0]["code"] == "outside-folder"


@pytest.mark.parametrize("traced_here", [True, False])
def test_a_traced_picture_stays_under_its_cities_on_a_larger_board(studio, file, traced_here):
    if traced_here:
        studio.change("background", picture=upload("scan.png", picture("black")))
    else:
        (file.parent / "scan.png").write_bytes(picture("black"))
        studio.edit("set", path=["print", "background"], value="scan.png")
    studio.edit("set", path=["print", "board_size"], value=[900, 700])
    assert studio.call("board")["background_size"] == [790, 525]
    printed = ElementTree.fromstring(studio.download("board-layers").text)
    (image,) = printed.iter("{http://www.w3.org/2000/svg}image")
    assert (image.get("width"), image.get("height"), printed.get("width")) == (
        "790",
        "525",
        "900mm",
    )
    assert "background_size" not in studio.edit("set", path=["print", "background"])["text"]


def test_a_deletion_says_all_that_it_takes(studio):
    studio.edit("append", key="countries", value={"name": "West", "ends": ["Ash"]})
    assert studio.edit("delete_city", index=0)["notes"] == [
        'Deleted Ash, with 2 tracks, 3 tickets and the country "West".',
        'Ash was taken out of the bonus line "North Line".',
    ]


def test_a_renaming_points_out_the_old_name_in_prose(studio):
    data = json.loads(MAP)
    news = ["Fog at Elm.", {"sv": "Elms station är stängd."}, "At the helm.", "Elmsworth Road"]
    data["tickets"] += [{"problem": text} for text in news]
    studio.change("text", text=json.dumps(data))
    notes = studio.edit("rename", key="cities", index=4, name="Oak")["notes"]
    assert [re.search('"(.*)"', note)[1] for note in notes] == ["Fog at Elm.", news[1]["sv"]]
