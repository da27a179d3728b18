import pytest

from mapkit.documents import shipped
from mapkit.maps.validation.validate import findings_of_file
from tests.studio.support import MAP, changed_lines, codes

ON_DISK = MAP.replace("Keep me.", "Edited elsewhere.")
RECOLOURED = MAP.replace('"red"', '"blue"')


def recolour(studio):
    return studio.edit("set", path=["routes", 0, "color"], value="blue")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_changes_only_what_was_edited(start, file, encoding):
    file.write_bytes(MAP.replace("\n", "\r\n").encode(encoding))
    studio = start(file)
    assert not recolour(studio)["saved"]
    assert studio.change("save")["saved"]
    assert file.read_bytes() == RECOLOURED.replace("\n", "\r\n").encode(encoding)
    assert [path.name for path in file.parent.iterdir()] == ["map.json"]


def test_typed_text_keeps_the_files_line_ends(start, file):
    file.write_bytes(MAP.replace("\n", "\r\n").encode())
    assert start(file).change("text", text=RECOLOURED)["text"] == RECOLOURED.replace("\n", "\r\n")


def test_a_file_in_an_old_encoding_opens_and_is_saved_as_utf8(start, file):
    file.write_bytes(MAP.replace("Ash", "Åsen").encode("cp1252"))
    start(file).change("save")
    assert file.read_bytes() == MAP.replace("Ash", "Åsen").encode()


def test_a_map_with_errors_is_drawn_edited_and_saved_with_nothing_lost(start, file):
    broken = MAP.replace('"to": "Birch", "length": 3, "color"', '"to": "Brich", "odd": 1, "color"')
    file.write_bytes(broken.encode())
    studio = start(file)
    board = studio.call("board")
    assert not board["whole"]
    assert [track["index"] for track in board["tracks"]] == [1, 2, 3, 4, 5, 6]
    assert "unknown-city" in codes(studio.edit("move_city", index=4, x=310, y=290))
    studio.change("save")
    assert changed_lines(broken, file.read_text(encoding="utf-8")) == [
        '        { "name": "Elm",   "x": 310.0,    "y": 290.0 }'
    ]


@pytest.mark.parametrize(
    ("good", "bad", "tracks"),
    [
        ('"name": "Birch"', '"name": 7', [2, 3, 4]),
        ('"name": "Birch"', '"name": "Willow"', [2, 3, 4]),
        ('"name": "Birch"', '"name": "Ash"', [2, 3, 4]),
        ('"length": 3 }', '"length": 3, "color": "mauve" }', [0, 1, 2, 3, 4, 5, 6]),
        ('"europe"', '"nowhere"', [0, 1, 2, 3, 4, 5, 6]),
    ],
)
def test_all_of_a_faulty_map_that_can_be_drawn_is(studio, good, bad, tracks):
    assert codes(studio.change("text", text=MAP.replace(good, bad)))
    assert [track["index"] for track in studio.call("board")["tracks"]] == tracks


@pytest.mark.parametrize("text", ["", "[]", MAP[:200], MAP.replace('"notes"', '// Hm\n"notes"')])
def test_a_map_with_a_syntax_error_is_mended_in_its_text_alone(start, file, text):
    file.write_bytes(text.encode())
    studio = start(file)
    state = studio.call("state")
    assert (state["text"], state["editable"]) == (text, False)
    assert codes(state)
    details = {"path": ["name"], "value": "Other"}
    assert studio.refusal("edit", revision=state["revision"], kind="set", details=details)
    studio.change("text", text=text + "\n")
    studio.change("save")
    assert file.read_bytes() == (text + "\n").encode()
    assert codes(studio.change("text", text=MAP)) == []


def test_a_fault_in_a_check_leaves_the_text_open_to_editing(studio, file, monkeypatch):
    monkeypatch.setattr("mapkit.maps.validation.run.Validation.check_everything", lambda _: 1 / 0)
    state = studio.change("text", text=RECOLOURED)
    assert "ZeroDivisionError" in state["findings"][0]["message"]
    studio.change("save")
    assert file.read_bytes() == RECOLOURED.encode()


def test_a_change_on_disk_is_not_overwritten_unless_the_designer_says_so(studio, file):
    revision = recolour(studio)["revision"]
    file.write_bytes(ON_DISK.encode())
    assert studio.post("save", revision=revision).status_code == 409
    seen = studio.call("pulse")["on_disk"]
    file.write_bytes(ON_DISK.encode() + b"\n")
    assert studio.post("save", revision=revision, over=seen).status_code == 409
    assert file.read_bytes() == ON_DISK.encode() + b"\n"
    studio.change("save", over=studio.call("pulse")["on_disk"])
    assert file.read_bytes() == RECOLOURED.encode()
    assert studio.change("undo")["text"] == ON_DISK + "\n"


def test_taking_the_file_from_disk_can_be_undone(studio, file):
    recolour(studio)
    file.write_bytes(ON_DISK.encode())
    state = studio.change("reload")
    assert (state["text"], state["saved"], state["on_disk"]) == (ON_DISK, True, None)
    assert studio.change("undo")["text"] == RECOLOURED
    assert studio.change("redo")["text"] == ON_DISK


def test_a_tab_that_is_behind_changes_nothing(studio, file):
    behind = studio.call("state")["revision"]
    recolour(studio)
    for call, values in (("text", {"text": "{}"}), ("undo", {}), ("save", {}), ("reload", {})):
        assert studio.post(call, revision=behind, **values).status_code == 409
    assert studio.call("state")["text"] == RECOLOURED
    assert file.read_bytes() == MAP.encode()


def test_unsaved_edits_survive_a_restart_outside_the_maps_folder(studio, start, file, home):
    recolour(studio)
    studio.stop()
    assert [path for path in home.rglob("*") if path.is_file()] == [file]
    again = start(file)
    state = again.call("state")
    assert (state["text"], state["saved"], state["on_disk"]) == (RECOLOURED, False, None)
    assert again.change("undo")["saved"]
    assert start(file).call("state")["text"] == MAP


def test_a_change_on_disk_while_the_studio_was_off_is_a_conflict(studio, start, file):
    recolour(studio)
    studio.stop()
    file.write_bytes(ON_DISK.encode())
    again = start(file)
    state = again.call("state")
    assert state["text"] == RECOLOURED
    assert again.post("save", revision=state["revision"]).status_code == 409


def test_one_studios_save_leaves_anothers_unsaved_edits_alone(start, file):
    first, second = start(file), start(file)
    recolour(first)
    second.change("text", text=ON_DISK)
    second.change("save")
    assert start(file).call("state")["text"] == RECOLOURED


def test_a_shipped_example_opens_as_a_copy(start, home):
    original = shipped.examples()["starter"]
    before = original.read_bytes()
    studio = start(original)
    studio.edit("set", path=["name"], value="Mine")
    assert list(home.iterdir()) == []
    studio = start("starter")
    assert studio.change("save")["data"]["name"] == "Mine"
    assert original.read_bytes() == before
    assert (home / "starter" / studio.call("state")["data"]["$schema"]).is_file()
    assert not [f for f in findings_of_file(home / "starter/map.json") if f.severity == "error"]
    studio.edit("set", path=["name"], value="Mine, again")
    assert start(original).call("state")["data"]["name"] == "Mine, again"


def test_a_new_map_takes_no_other_maps_place_and_is_offered_again(start, file):
    studio = start()
    studio.call("create", name="Towns")
    studio.call("create", name="Towns")
    offered = start().call("state")["offer"]["maps"]
    assert {entry["place"]: entry["unsaved"] for entry in offered} == {
        "towns/map.json": False,
        "towns-2/map.json": True,
        "towns-3/map.json": True,
    }


def test_a_second_studio_leaves_the_first_its_draft(start, file):
    first = start(file)
    recolour(first)
    second = start(file)
    assert second.change("undo")["saved"]
    first.stop()
    second.stop()
    assert start(file).call("state")["text"] == RECOLOURED


def test_a_draft_in_use_cannot_be_discarded_from_another_studio(start, file):
    first, second = start(file), start(file)
    recolour(first)
    state = second.call("state")
    (other,) = state["other_drafts"]
    assert "another studio" in second.refusal(
        "discard", revision=state["revision"], draft=other["name"]
    )
    assert "another studio" in start().refusal("discard_offered", place="towns/map.json")


@pytest.mark.parametrize("edited", [True, False])
@pytest.mark.parametrize("named", ["folder", "file"])
def test_a_map_whose_file_was_deleted_comes_back(studio, start, file, edited, named):
    text = recolour(studio)["text"] if edited else MAP
    file.unlink()
    file.parent.rmdir()
    assert studio.call("pulse")["on_disk"] == "gone"
    studio.stop()
    again = start(file.parent if named == "folder" else file)
    again.change("save", over="gone")
    assert file.read_bytes() == text.encode()


def test_a_file_that_was_only_away_for_a_while_leaves_no_draft(studio, start, file):
    file.unlink()
    studio.call("pulse")
    file.write_bytes(ON_DISK.encode())
    studio.call("pulse")
    studio.stop()
    assert start(file).call("state")["text"] == ON_DISK


def test_discarded_edits_come_back_by_undo_but_not_by_a_restart(studio, start, file):
    recolour(studio)
    assert studio.change("discard")["text"] == MAP
    assert start(file).call("state")["text"] == MAP
    assert studio.change("undo")["text"] == RECOLOURED
