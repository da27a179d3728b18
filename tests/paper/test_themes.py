import json
import shutil
from itertools import combinations
from math import dist
from typing import get_args

import pytest
from PIL import Image

import mapkit
from mapkit.documents import limits
from mapkit.documents.errors import InvalidFile
from mapkit.documents.schema.structure import Structure
from mapkit.maps.load import load_map
from mapkit.maps.validation.validate import findings_of_file
from mapkit.paper.colors import channels
from mapkit.paper.settings import Print
from mapkit.paper.style import Style
from mapkit.paper.theme.reading import load_theme, shipped_themes, theme_schema
from mapkit.tasks.fmt import tidied
from tests.tasks.printing.maps import small_map

ATLAS = load_theme("atlas", None)


def write(path, data):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(data, indent=1))
    return path


def map_with(theme, folder):
    data = small_map()
    data["print"]["theme"] = theme
    return write(folder / "map.json", data)


def errors(path):
    found = (f for f in findings_of_file(path) if f.severity == "error")
    return [(f.file.rpartition("/")[2], f.pointer, f.code) for f in found]


@pytest.mark.parametrize("name", shipped_themes())
def test_a_shipped_theme_fits_the_schema_and_keeps_its_colours_apart(name):
    assert name in get_args(get_args(Print.model_fields["theme"].annotation)[0])
    assert (
        not Structure(theme_schema()).inspect(json.loads(shipped_themes()[name].read_text())).faults
    )
    colors = load_theme(name, None).colors
    inks = [channels(ink) for _, ink in list(colors)[:8]] + [channels(colors.gray)]
    assert min(dist(*pair) for pair in combinations(inks, 2)) > 0.24
    assert all(
        dist(channels(colors.ink), channels(under)) > 1 for under in (colors.land, colors.water)
    )


def test_a_theme_changes_only_what_it_states_and_null_goes_back_to_the_plain_look(tmp_path):
    write(tmp_path / "club" / "base.json", {"extends": "atlas", "colors": {"land": "#112233"}})
    own = {"extends": "club\\base.json", "colors": {"water": "#445566"}, "fonts": None}
    write(tmp_path / "mine.json", own | {"cities": None})
    theme = load_theme("mine.json", tmp_path)
    assert (theme.colors.land, theme.colors.water) == ("#112233", "#445566")
    assert (theme.colors.ink, theme.frame) == (ATLAS.colors.ink, "engraved")
    assert (theme.cities, theme.fonts.bold) == ("poster", None)


def test_a_themes_files_count_from_its_own_folder_and_the_maps_font_comes_first(tmp_path):
    write(tmp_path / "club" / "base.json", {"fonts": {"bold": "names.ttf"}, "texture": "linen.png"})
    shutil.copy(ATLAS.fonts.bold, tmp_path / "club" / "names.ttf")
    Image.new("RGB", (9, 9)).save(tmp_path / "club" / "linen.png")
    write(tmp_path / "mine.json", {"extends": "club/base.json"})
    style = Style(Print(theme="mine.json"), tmp_path)
    assert (style.fonts.bold.family, style.fonts.regular.family) == (
        "Old Standard TT",
        "Source Sans Pro",
    )
    assert style.theme.texture == str(tmp_path / "club" / "linen.png")
    own = Style(Print(theme="metro", font="club/names.ttf"), tmp_path)
    assert own.fonts.regular.family == "Old Standard TT"


@pytest.mark.parametrize("name", ["atlas", "metro"])
def test_a_theme_prints_every_letter_that_the_plain_look_does(name):
    for _, font in vars(Style(Print(theme=name), None).fonts).items():
        assert font.face_for("Αθήνα Київ Łódź Huế").has("Αθήνα Київ Łódź Huế")


@pytest.mark.parametrize(
    ("theme", "pointer", "code"),
    [
        ({"colors": {"watr": "#000000"}}, "/colors/watr", "unknown-key"),
        ({"colors": {"water": "blue"}}, "/colors/water", "bad-value"),
        ({"water": "hatched"}, "/water", "bad-value"),
        ({"series": {"districts": []}}, "/series/districts", "bad-value"),
        (
            {"series": {"specials": ["#000000"] * (limits.THEME_INKS + 1)}},
            "/series/specials",
            "limit",
        ),
        ({"extends": "atlass"}, "/extends", "unknown-theme"),
        ({"extends": "mine.json", "water": "plain"}, "/extends", "theme-cycle"),
        ({"fonts": {"bold": "gone.ttf"}}, "/fonts/bold", "theme-file"),
        ({"fonts": {"bold": "mine.json"}}, "/fonts/bold", "theme-file"),
        ({"texture": "mine.json"}, "/texture", "theme-file"),
        ({"fonts": ["a.ttf"]}, "/fonts", "wrong-type"),
        ({"format": 2, "extends": "atlas"}, "/format", "newer-format"),
        ([], "", "wrong-type"),
        (3, "", "wrong-type"),
    ],
)
def test_a_fault_is_found_at_its_place_in_the_theme_file(theme, pointer, code, tmp_path):
    write(tmp_path / "mine.json", theme)
    assert errors(map_with("mine.json", tmp_path)) == [("mine.json", pointer, code)]
    with pytest.raises(InvalidFile):
        mapkit.export(tmp_path / "map.json", "board", tmp_path / "board.svg")


def test_a_theme_file_can_be_validated_alone(tmp_path):
    assert errors(write(tmp_path / "a.json", {"cards": "diagram", "rulebook": "diagram"})) == []
    path = write(tmp_path / "b.json", {"extends": "metro", "vehicles": "buses"})
    assert errors(path) == [("b.json", "/vehicles", "bad-value")]


def test_a_theme_file_can_be_tidied(tmp_path):
    tidy, findings = tidied(write(tmp_path / "a.json", {"extends": "atlas", "water": "plain"}))
    assert (json.loads(tidy), findings) == ({"extends": "atlas", "water": "plain"}, [])


def test_a_lost_theme_is_found_in_the_map_which_can_still_be_played(tmp_path):
    path = map_with("gone.json", tmp_path)
    assert errors(path) == [("map.json", "/print/theme", "unknown-theme")]
    assert load_map(path).game(2)
    (finding,) = (f for f in findings_of_file(map_with("atlsa", tmp_path)) if f.severity == "error")
    assert "atlas, metro, or a file" in finding.message
