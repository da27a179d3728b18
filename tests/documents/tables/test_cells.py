from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mapkit.documents.errors import MapkitError
from mapkit.documents.tables import cells
from mapkit.documents.tables.delimited import read_delimited
from mapkit.documents.tables.encodings import table_text


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2,0", 2),
        ("−3.5", -3.5),
        ("1 205,5", 1205.5),
        ("1,205.5", 1205.5),
        ("1.205,5", 1205.5),
        ("2E+00", 2),
        *((text, None) for text in ("", "nan", "inf", "1e999", "1_0", "2,3,4", "²", "3 km")),
    ],
)
def test_a_number_may_be_typed_as_any_country_types_it(text, value):
    assert cells.number(text) == value


@pytest.mark.parametrize(
    ("text", "value"),
    [("W 3.25", -3.25), ("33°30′S", -33.5), ("55° 30' 36\" N", 55.51), ("13 O", None)],
)
def test_degrees_may_have_minutes_and_a_side(text, value):
    assert cells.degrees(text) == value


@settings(derandomize=True, max_examples=200)
@given(st.text("'=+-@#/a", min_size=1))
def test_guarded_text_is_no_formula_or_comment_and_comes_back(text):
    guarded = cells.guarded(text)
    assert guarded[0] not in "=+-@"
    assert not cells.is_comment(guarded)
    assert cells.tidy(guarded) == text


@pytest.mark.parametrize("name", ["Malmö", "Ærø", "L’Haÿ", "Košice, Zürich", "Straße", "“Cádiz”"])
def test_western_names_read_as_windows_1252_without_an_option(name):
    assert table_text(name.encode("cp1252"), Path("a"), None)[0] == name


def test_a_row_is_numbered_by_the_line_that_it_starts_on():
    table = read_delimited('a,"two\nlines",1\n\nb,5" nails,2\nc,"open,3\nd,e,4\n', Path("a"))
    assert [(row.place, row[1]) for row in table.rows] == [
        ("row 1", "two\nlines"),
        ("row 4", '5" nails'),
        ("row 5", '"open'),
        ("row 6", "e"),
    ]


@pytest.mark.parametrize("text", ["a,b,1\n" * 30_000, "a," * 2_000 + "b"], ids=["long", "wide"])
def test_a_table_past_a_limit_is_refused(text):
    with pytest.raises(MapkitError, match="past the limit"):
        read_delimited(text, Path("a"))
