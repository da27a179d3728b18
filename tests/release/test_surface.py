"""A program written against the release keeps working."""

from pathlib import Path

import click
import pytest

from tests.release.comparing import breaks
from tests.release.declared import command_lines, schema_lines, signature_lines
from tests.release.listing import PARTS, surface
from tests.release.outputs import key_lines

RELEASED = Path(__file__).with_name("surface")


@pytest.mark.parametrize("part", PARTS)
def test_the_surface_of_the_release_is_kept(part):
    released = (RELEASED / f"{part}.txt").read_text(encoding="utf-8").splitlines()
    assert released
    found = breaks(released, surface(part))
    assert not found, "\n".join(found)


def test_a_missing_line_is_a_break_and_an_added_one_is_not():
    assert breaks(["a: x", "a: y"], ["a: x", "a: z"]) == ["gone: a: y"]
    assert breaks(["a: x"], ["a: x", "a: y", "b: z is required"]) == []


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (lambda map, seed=0, more=1, *, also=2: None, []),
        (lambda map=None, seed=0: None, []),
        (lambda map, seed=0, *, more: None, ["new: f: more is required"]),
        (lambda map, seed=1: None, ["gone: f: seed defaults to 0"]),
        (lambda map, *, seed=0: None, ["gone: f: seed is argument 2"]),
        (lambda map, /, seed=0: None, ["gone: f: map is a keyword"]),
    ],
)
def test_a_signature_may_only_grow_by_what_is_optional(function, expected):
    released = signature_lines("f", lambda map, seed=0: None)
    assert breaks(released, signature_lines("f", function)) == expected


def test_a_command_may_only_grow_by_what_is_optional():
    def lines(*params):
        return list(command_lines("c", click.Command("c", params=list(params))))

    paper = click.Option(["--paper"], type=click.Choice(["a4", "letter"]))
    fewer = click.Option(["--paper"], type=click.Choice(["a4"]))
    assert breaks(lines(paper), lines(paper, click.Option(["--more"]))) == []
    assert breaks(lines(paper), lines(fewer)) == ["gone: c: --paper may be letter"]
    assert breaks(lines(), lines(click.Argument(["map"]))) == ["new: c: argument 1 is required"]


def test_a_schema_may_demand_a_key_only_of_a_new_object():
    released = list(schema_lines("s", {"properties": {"a": {}}}))
    demanding = {"properties": {"a": {}, "b": {}}, "required": ["b"]}
    assert breaks(released, schema_lines("s", demanding)) == ["new: s: b is required"]
    assert breaks(released, schema_lines("s", {"properties": {"a": {}, "c": demanding}})) == []


def test_the_keys_of_an_output_count_but_not_the_names_in_a_map():
    released = list(key_lines("view", {"stations": {"Lund": 0}, "points": {"routes": 1}}))
    current = key_lines("view", {"stations": {"Ystad": 0}, "points": {"tracks": 1}})
    assert breaks(released, current) == ["gone: view.points: has routes"]
