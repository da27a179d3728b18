import io
import json
from pathlib import Path

import pytest
import xlsxwriter

from mapkit.documents.errors import MapkitError
from mapkit.games.routes.tables.importing.importer import import_map
from mapkit.games.routes.tables.importing.options import Options


def workbook(sheets):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for index, row in enumerate(rows):
                sheet.write_row(index, 0, row)
    return content.getvalue()


class Result:
    def __init__(self, imported):
        self.data = imported.data
        self.changes = imported.changes
        self.account = "\n".join(imported.account)
        self.cities = {city["name"]: city for city in self.data["cities"]}

    @property
    def tracks(self):
        routes = self.data["routes"]
        return [(r["from"], r["to"], r["length"], r.get("color", "gray")) for r in routes]

    @property
    def tickets(self):
        return [(t["from"], t["to"], t["points"]) for t in self.data["tickets"]]


@pytest.fixture
def imported(tmp_path, monkeypatch):
    """Import a folder of files, each given as text, bytes, sheets of a workbook or JSON data."""
    monkeypatch.chdir(tmp_path)

    def run(files, current=None, **options):
        for name, content in files.items():
            if name.endswith(".xlsx") and isinstance(content, dict):
                content = workbook(content)
            elif not isinstance(content, str | bytes):
                content = json.dumps(content)
            Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        return Result(import_map([Path()], Path("out/map.json"), Options(**options), current))

    return run


@pytest.fixture
def refusal(imported):
    def run(files, **options):
        with pytest.raises(MapkitError) as caught:
            imported(files, **options)
        return str(caught.value)

    return run
