import json
import os
import signal
import subprocess
import sys

import httpx
import pytest
from PIL import Image

from mapkit.documents.named_files import named_files
from mapkit.documents.schema.from_models import inlined, schema_of
from mapkit.maps.family import FAMILIES, family_named
from mapkit.studio import request_guard
from mapkit.studio.calls import Calls
from tests.studio.support import MAP, codes, upload

CALLS = [name for name in vars(Calls) if not name.startswith("_")]
SECRET = "only-for-outsiders"


def test_every_page_file_and_call_needs_the_token(studio):
    places = ["", "static/main.js", "font/bold", "background", "download/1"]
    for place in [*places, *(f"api/{name}" for name in CALLS)]:
        for start in ("", "wrong/", f"{studio.token[:-1]}/", "%C3%A5/"):
            for method in ("GET", "POST"):
                response = studio.http.request(method, f"{studio.origin}/{start}{place}")
                assert response.status_code == 403
                assert studio.token not in response.text
    page = studio.http.get(studio.url)
    assert page.status_code == 200
    assert "set-cookie" not in page.headers
    assert "default-src 'none'; script-src 'self';" in page.headers["content-security-policy"]


def test_another_host_or_origin_is_refused_even_with_the_token(studio):
    port = studio.origin.rpartition(":")[2]
    for headers in (
        {"Host": f"elsewhere.test:{port}"},
        {"Host": "127.0.0.1"},
        {"Origin": "http://elsewhere.test"},
        {"Origin": "http://127.0.0.1"},
        {"Origin": "null"},
    ):
        assert studio.http.post("api/state", headers=headers).status_code == 403
    assert studio.http.post("api/state", headers={"Origin": studio.origin}).status_code == 200


def test_a_request_past_the_limit_is_refused_whole_or_in_chunks(studio, monkeypatch):
    monkeypatch.setattr(request_guard, "REQUEST_BYTES", 1000)
    assert studio.http.post("api/state", content=b" " * 998 + b"{}").status_code == 200
    assert studio.http.post("api/state", content=b" " * 999 + b"{}").status_code == 413
    assert studio.http.post("api/state", content=iter([b" " * 600] * 2)).status_code == 413


def test_a_malformed_request_gets_a_message_and_changes_nothing(studio):
    revision = studio.call("pulse")["revision"]
    for body in (b"{", b"[]", b"[" * 100_000, b"\xff", b'{"nonsense": 1}'):
        assert studio.http.post("api/edit", content=body).status_code == 400
    for kind, details in (
        ("_pin", {}),
        ("set", {"path": []}),
        ("set", {"path": ["cities", 99, "x"], "value": 1}),
        ("set", {"path": ["name", "deeper"], "value": 1}),
        ("set", {"path": ["name"], "value": "bell\a"}),
        ("move_city", {"index": -1, "x": 1, "y": 1}),
        ("move_city", {"index": 0, "x": "left", "y": 1}),
        ("add_route", {"start": "Ash", "end": "Nowhere"}),
        ("rename", {"key": "cities", "index": 0, "name": "Elm"}),
    ):
        assert studio.refusal("edit", revision=revision, kind=kind, details=details)
    half_a_letter = json.dumps({"revision": revision, "text": "\ud800"})
    assert studio.http.post("api/text", content=half_a_letter).status_code == 400
    assert studio.call("state")["text"] == MAP


def test_only_the_studios_own_static_files_are_served(studio, file):
    assert studio.http.get("static/main.js").headers["content-type"].startswith("text/javascript")
    for name in ("%2e%2e/app.py", "..%2fapp.py", str(file)):
        assert studio.http.get(f"static/{name}").status_code == 404


def test_a_bot_of_the_users_own_is_never_imported(studio, home, monkeypatch):
    monkeypatch.chdir(home)
    (home / "own_bot.py").write_text("open('imported', 'w')", encoding="utf-8")
    assert "built-in" in studio.refusal("playtest", bots=["own_bot:Bot"])
    seats = [{"name": "A"}, {"name": "B", "bot": "own_bot:Bot"}]
    assert "built-in" in studio.refusal("start_game", seats=seats)
    assert not (home / "imported").exists()


def places_of_files(schema):
    """Data with a path at each place where the schema takes one."""
    for choice in schema.get("anyOf", ()):
        yield from places_of_files(choice)
    if schema.get("maxLength") == 1000 and schema.get("minLength") == 1:
        yield "a.json"
    inner = schema.get("properties", {}) | {"any": schema.get("additionalProperties")}
    for key, below in inner.items():
        yield from (
            {key: data} for data in (places_of_files(below) if isinstance(below, dict) else ())
        )
    if "items" in schema:
        yield from ([data] for data in places_of_files(schema["items"]))


@pytest.mark.parametrize("game", FAMILIES)
def test_every_key_that_names_a_file_is_confined(game):
    maps = list(places_of_files(inlined(schema_of(family_named(game).map_model))))
    assert len(maps) > 6
    assert [data for data in maps if not any(named_files(data))] == []


@pytest.fixture
def ways_out(file, home):
    def names_for(name):
        names = [f"../{name}", str(home / name)]
        if sys.platform != "win32":
            (file.parent / f"link-{name}").symlink_to(home / name)
            names.append(f"link-{name}")
        return names

    return names_for


def test_a_picture_outside_the_maps_folder_is_neither_served_nor_printed(studio, home, ways_out):
    Image.new("RGB", (8, 8)).save(home / "outside.png")
    for name in ways_out("outside.png"):
        for key, code in (("backgrond", "unknown-key"), ("background", "outside-folder")):
            state = studio.edit("set", path=["print"], value={key: name, "coast": False})
            assert code in codes(state)
            assert studio.http.get("background").status_code == 400
            assert "background" not in studio.call("board")
            assert studio.finish("download", key="board-layers")["failure"]


def test_no_picture_of_a_card_or_the_board_comes_from_outside(studio, home):
    Image.new("RGB", (8, 8)).save(home / "outside.png")
    name = "../outside.png"
    for old, new in (
        ('"coast": false', f'"title_image": "{name}"'),
        ('"coast": false', f'"card_backs": {{"trains": "{name}"}}'),
        ('"coast": false', f'"pictures": [{{"x": 99, "y": 99, "image": "{name}"}}]'),
        ('"x-size": 3', f'"image": "{name}"'),
        ('"coast": false', f'"title_imag": "{name}"'),
    ):
        state = studio.change("text", text=MAP.replace(old, new))
        assert codes(state) == ["unknown-key" if 'imag"' in new else "outside-folder"]
        assert "data:image" not in json.dumps(studio.call("board"))
        assert studio.finish("download", key="board-layers")["failure"]


def test_a_theme_leads_to_no_file_outside_the_maps_folder(studio, file, home):
    (home / "outside.json").write_text(json.dumps({SECRET: 1}), encoding="utf-8")
    themes = [
        {"extends": "../outside.json"},
        {"fonts": {"bold": "..\\a.ttf"}},
        {"texture": "../a.png"},
    ]
    for number, theme in enumerate([*themes, {"extends": "1.json"}, {"extends": "metro"}]):
        (file.parent / f"{number}.json").write_text(json.dumps(theme), encoding="utf-8")
    for name in ("../outside.json", "0.json", "1.json", "2.json", "3.json"):
        state = studio.change("text", text=MAP.replace("low-ink", name))
        assert codes(state) == ["outside-folder"] and SECRET not in json.dumps(state)
    assert codes(studio.change("text", text=MAP.replace("low-ink", "4.json"))) == []


def test_a_ruleset_outside_the_maps_folder_is_never_read(studio, file, home, ways_out):
    rules = {"extends": "europe", "specials": {SECRET: {}}, f"{SECRET}-key": 1}
    (home / "outside.json").write_text(json.dumps(rules), encoding="utf-8")
    (file.parent / "child.json").write_text('{"extends": "../outside.json"}', encoding="utf-8")
    for name in (*ways_out("outside.json"), "child.json"):
        for key in ("ruleset", "rulset"):
            text = MAP.replace('"ruleset": "europe"', f'"{key}": {json.dumps(name)}')
            state = studio.change("text", text=text)
            assert "outside-folder" in codes(state)
            assert SECRET not in json.dumps(state)
    (file.parent / "child.json").write_text('{"extends": "europe"}', encoding="utf-8")
    assert codes(studio.change("text", text=MAP.replace("europe", "child.json"))) == []


def test_a_studio_opens_only_the_maps_that_it_offers(start, file, tmp_path):
    (tmp_path / "map.json").write_bytes(MAP.encode())
    assert start(file).refusal("open", example="starter")
    studio = start()
    assert studio.refusal("open", place="../map.json")
    assert studio.call("open", place="towns/map.json")["text"] == MAP


def test_an_uploads_name_cannot_choose_where_it_is_written(studio, tmp_path):
    table = upload(str(tmp_path / "routes.csv"), "from,to,length\nAsh,Birch,3\n")
    assert studio.finish("read_tables", files=[table], hints={})["result"]
    assert not (tmp_path / "routes.csv").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_the_command_prints_its_url_and_stops_cleanly_on_ctrl_c(file, tmp_path):
    with subprocess.Popen(
        [sys.executable, "-m", "mapkit", "studio", file, "--no-browser"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | {"HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            url = process.stdout.readline().strip()
            assert url.startswith("http://127.0.0.1:")
            assert httpx.get(url, trust_env=False, timeout=60).status_code == 200
            process.send_signal(signal.SIGINT)
            rest, messages = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, rest) == (0, "")
    assert "Traceback" not in messages


def test_a_port_that_is_taken_gets_a_message(studio, file, mapkit, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    result = mapkit("studio", file, "--no-browser", "--port", studio.origin.rpartition(":")[2])
    assert result.exit_code == 1
    assert "in use" in result.stderr
