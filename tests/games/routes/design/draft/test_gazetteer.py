import sys

import pytest

from mapkit.documents.errors import MapkitError
from mapkit.games.routes.design.draft.gazetteer import located
from mapkit.games.routes.face.draft import read_towns

pytestmark = pytest.mark.usefixtures("small_gazetteer")


def latitudes(names, countries):
    return [town["lat"] for town in located([{"name": name} for name in names], countries)]


def test_town_is_found_by_any_of_its_names_in_any_of_the_countries():
    assert latitudes(["malmo", "København"], "sweden, DK") == [55.6, 55.7]


def test_accents_tell_two_towns_apart():
    assert latitudes(["Håby", "Haby"], "SE") == [58.5, 57.5]


def test_given_coordinates_are_kept():
    town = {"name": "Ekeby", "lat": 1.0, "lon": 2.0}
    assert located([town], "SE") == [town]


def test_every_ambiguous_or_unknown_name_is_listed_with_its_candidates():
    with pytest.raises(MapkitError) as refusal:
        latitudes(["Ekeby", "Malmöö", "København"], "SE")
    message = str(refusal.value)
    assert "3 towns cannot be placed" in message
    assert all(row in message for row in ("Ekeby,56.0000", "Ekeby,59.4000", "Malmö,55.6000"))


def test_unknown_country_gets_a_suggestion():
    with pytest.raises(MapkitError, match='did you mean "Sweden"'):
        latitudes(["Malmö"], "Sweeden")


def test_without_the_extra_the_message_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "geonamescache", None)
    with pytest.raises(MapkitError, match="geo extra"):
        latitudes(["Malmö"], "SE")


@pytest.mark.parametrize("head", ["", "name\n", "name,lat,lon\nHåby,58.5,11.6\n"])
def test_a_candidate_can_be_pasted_into_the_list_as_it_is_shown(tmp_path, head):
    with pytest.raises(MapkitError) as refusal:
        latitudes(["Ekeby"], "SE")
    line = str(refusal.value).splitlines()[2]
    (tmp_path / "towns.txt").write_text(f"{head}Malmö\n{line}\nHaby\n", encoding="utf-8")
    towns = {t["name"]: t for t in located(read_towns(tmp_path / "towns.txt").data["cities"], "SE")}
    assert towns["Ekeby"] == {"name": "Ekeby", "lat": 56.0, "lon": 13.0, "population": 3000}
    assert (towns["Malmö"]["lat"], towns["Haby"]["lat"]) == (55.6, 57.5)
