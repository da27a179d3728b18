"""What the release saved opens whole. Never edit the files in samples/."""

import json
import os
from hashlib import sha256

import pytest

from tests.release.outputs import EVERY_KEY, SAMPLES, run
from tests.release.private import Calls, Session


def sample(name):
    return json.loads((SAMPLES / f"format-1-{name}.json").read_bytes())


def as_far_as(released, value):
    """A value without the keys that were added after the release."""
    if isinstance(released, dict) and isinstance(value, dict):
        return {key: as_far_as(released[key], value[key]) for key in released if key in value}
    if isinstance(released, list) and isinstance(value, list) and len(released) == len(value):
        return list(map(as_far_as, released, value))
    return value


def test_a_position_scores_as_it_did():
    score = json.loads(run("score", EVERY_KEY, SAMPLES / "format-1-position.json", "--json"))
    released = sample("position-score")
    assert as_far_as(released, score) == released


@pytest.mark.parametrize("name", ["draft", "draft-never-saved"])
def test_a_draft_opens_with_all_its_edits(name, tmp_path):
    draft, home, drafts = sample(name), tmp_path.resolve() / "home", tmp_path / "drafts"
    path = home / draft["path"]
    path.parent.mkdir(parents=True)
    drafts.mkdir()
    ruleset = EVERY_KEY.with_name("format-1-ruleset.json")
    path.with_name(ruleset.name).write_bytes(ruleset.read_bytes())
    if draft["base"]:
        path.write_bytes(EVERY_KEY.read_text(encoding="utf-8").encode())
    # A draft holds its map's whole path, and the release names its file after that.
    key = sha256(os.fsencode(os.path.normcase(path))).hexdigest()[:24]
    moved = json.dumps(draft | {"path": str(path)})
    (drafts / f"{key}-0123abcd.json").write_text(moved, encoding="utf-8")

    calls = Calls(Session(home, drafts))
    (offered,) = calls.state()["offer"]["maps"]
    assert (offered["place"], offered["unsaved"]) == (draft["path"], True)
    state = calls.open(place=draft["path"])
    assert state["text"] == draft["text"]
    assert state["data"] == json.loads(draft["text"])
    assert not state["saved"]
    assert not state["on_disk"]
    calls.save(state["revision"])
    assert path.read_bytes() == draft["text"].encode()
