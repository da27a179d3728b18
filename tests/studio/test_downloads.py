import json
import re
import zipfile
from io import BytesIO
from pathlib import Path
from urllib.request import url2pathname

from PIL import Image

from tests.studio.support import picture, upload


def test_the_saved_object_names_files_that_outlast_the_download(studio):
    archive = zipfile.ZipFile(BytesIO(studio.download("tts").content))
    saved = json.dumps(json.loads(archive.read("five-towns-tts/saved-object.json")))
    paths = {Path(url2pathname(url)) for url in re.findall('"file://(.*?)"', saved)}
    assert len(paths) == len(archive.namelist()) - 2
    assert all(path.read_bytes() == archive.read(f"five-towns-tts/{path.name}") for path in paths)
    assert b"Saves/Saved Objects" in archive.read("five-towns-tts/README.txt")


def test_a_shops_cards_can_be_downloaded(studio):
    archive = zipfile.ZipFile(BytesIO(studio.download("cards-gamecrafter").content))
    assert {Image.open(archive.open(name)).size for name in archive.namelist()} == {(600, 825)}


def test_tables_name_the_maps_files_as_the_map_does_and_import_again(studio, start, file, mapkit):
    rules = {"format": 1, "game": "routes", "extends": "europe"}
    (file.parent / "mine.json").write_text(json.dumps(rules), encoding="utf-8")
    studio.edit("set", path=["ruleset"], value="mine.json")
    data = studio.change("background", picture=upload("scan.png", picture("gray")))["data"]
    workbook = studio.download("tables").content
    update = studio.finish("read_tables", files=[upload("map.xlsx", workbook)], hints={})["result"]
    assert (json.loads(update["text"]), update["changes"]) == (data, [])
    (file.parent / "map.xlsx").write_bytes(workbook)
    assert (
        mapkit("import", file.parent / "map.xlsx", "-o", file.parent / "copy.json").exit_code == 0
    )
    copy = json.loads((file.parent / "copy.json").read_bytes())
    assert (copy["ruleset"], copy["print"]) == ("mine.json", data["print"])
    tables = zipfile.ZipFile(BytesIO(studio.download("tables-csv").content))
    assert b"ruleset,mine.json" in tables.read("five-towns-tables-csv/map.csv")


def test_the_web_game_is_one_download(studio):
    names = zipfile.ZipFile(BytesIO(studio.download("web").content)).namelist()
    assert {"five-towns-web/index.html", "five-towns-web/lobby.json"} <= set(names)
