import json
import re
import zipfile
from io import BytesIO
from pathlib import Path
from urllib.request import url2pathname

from PIL import Image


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
