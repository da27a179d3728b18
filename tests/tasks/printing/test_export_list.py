import importlib

from click.testing import CliRunner

import mapkit
from mapkit.cli import export as export_command
from mapkit.studio import downloads
from mapkit.tasks.printing import rulebook_files
from mapkit.tasks.printing.export_list import EXPORTS, Download, Export, Option
from mapkit.tasks.printing.output_files import Rendered


def test_one_entry_gives_an_export_its_command_its_download_and_its_api(tmp_path, monkeypatch):
    def sign(printables, path, ending, *, text=None):
        return Rendered({path: f"{printables.style.settings.paper} {text}".encode()})

    options = [Option("text", "--text", "What it says."), "paper"]
    forms = [Download("sign", "Text", ".txt")]
    entry = Export("A sign.", "A .txt file.", [".txt"], "rulebook_files:sign", options, "S", forms)
    file = tmp_path / "sign.txt"
    try:
        with monkeypatch.context() as patch:
            patch.setattr(rulebook_files, "sign", sign, raising=False)
            patch.setitem(EXPORTS, "sign", entry)
            flags = ["-o", str(file), "--text", "hej", "--paper", "a3"]
            CliRunner().invoke(
                importlib.reload(export_command).command, ["sign", "rydsgard", *flags]
            )
            assert file.read_text() == "a3 hej"
            mapkit.export("rydsgard", "sign", file, text="då", paper="letter")
            assert file.read_bytes() == "letter då".encode()
            assert importlib.reload(downloads).downloads_for(False)[-1]["key"] == "sign"
    finally:
        importlib.reload(export_command)
        importlib.reload(downloads)
