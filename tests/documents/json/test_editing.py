import json
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from mapkit.documents.json.editing import rewrite, save
from mapkit.documents.json.formatting import format_json
from mapkit.documents.json.source import Source

TEXT = """{
\t"name" : "Sk\\u00e5ne",
\t"cities": [
\t\t{"name": "Malmö",   "lat": 55.60},
\t\t{"name": "Lund",    "lat": 55.70},

\t\t{"name": "Ystad",   "lat": 55.40}
\t],
\t"tickets": []
}
"""


def edited(change, text=TEXT):
    data = json.loads(text)
    change(data)
    return rewrite(text, data)


def test_unchanged_data_leaves_the_text_as_it_is():
    assert edited(lambda data: None) == TEXT


def test_a_changed_value_changes_nothing_else_on_its_line():
    assert edited(lambda data: data["cities"][1].update(name="Eslöv")) == TEXT.replace(
        "Lund", "Eslöv"
    )


def test_a_new_entry_gets_a_line_like_its_neighbours():
    text = edited(lambda data: data["cities"].insert(1, {"name": "Lomma"}))
    assert text == TEXT.replace('\t\t{"name": "Lund', '\t\t{"name": "Lomma"},\n\t\t{"name": "Lund')


def test_a_removed_entry_takes_only_its_own_line():
    text = edited(lambda data: data["cities"].pop(0))
    assert text == TEXT.replace('\t\t{"name": "Malmö",   "lat": 55.60},\n', "")


def test_an_entry_that_changes_beside_a_new_one_keeps_its_own_text():
    def change(data):
        data["cities"][1]["x"] = 1
        data["cities"].insert(1, {"name": "Lomma"})

    assert '{"name": "Lund",    "lat": 55.70,' in edited(change)


def test_an_empty_list_fills_with_one_entry_a_line():
    text = edited(lambda data: data["tickets"].extend([{"points": 1}, {"points": 2}]))
    assert '[\n\t  {"points": 1},\n\t  {"points": 2}\n\t]' in text


def test_windows_line_ends_are_kept():
    text = edited(lambda data: data["tickets"].append({"to": 1}), TEXT.replace("\n", "\r\n"))
    assert text.count("\n") == text.count("\r\n") == TEXT.count("\n") + 2


def test_a_whole_number_from_a_browser_is_no_change_but_true_is():
    assert rewrite('{"x": 1.0, "y": 1}', {"x": 1, "y": True}) == '{"x": 1.0, "y": true}'


VALUES = st.recursive(
    st.sampled_from([None, True, 0, 1, 2.5, "å", '"]']),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=8,
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(VALUES, VALUES, st.sampled_from([format_json, json.dumps]))
def test_the_rewritten_text_holds_the_new_data(old, new, write):
    assert json.loads(rewrite(write(old), new)) == new


def test_a_map_saved_in_another_folder_still_finds_its_files(tmp_path):
    for name in ("house.json", "sea.png"):
        (tmp_path / name).touch()
    data = {"ruleset": "house.json", "print": {"background": "sea.png", "paper": "a4"}}
    save(Source.parse(json.dumps(data), tmp_path / "map.json"), data, tmp_path / "new/map.json")
    saved = json.loads(Path(tmp_path, "new/map.json").read_bytes())
    assert saved == {
        "ruleset": "../house.json",
        "print": {"background": "../sea.png", "paper": "a4"},
    }
