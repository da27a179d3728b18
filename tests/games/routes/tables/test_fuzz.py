"""Set MAPKIT_FUZZ=10 for a run that is ten times as long."""

import json
import os
from contextlib import suppress
from pathlib import Path
from random import Random

from mapkit.documents.errors import MapkitError
from mapkit.documents.json.formatting import format_json
from mapkit.documents.json.source import Source
from mapkit.maps.load import load_source
from tests.games.routes.tables.conftest import workbook
from tests.maps.validation.mutations import mutated

SCALE = int(os.environ.get("MAPKIT_FUZZ", "1"))
CITIES = ["Malmö", "Lund", "Höör", "Ystad"]
ROUTES = [
    ["From", "To", "Length", "Color", "Tunnel", "Locomotives"],
    ["Malmö", "Lund", "2", "red/blue", "no", "0"],
    ["Lund", "Höör", "3", "gray", "yes", "0"],
    ["Höör", "Ystad", "4", "green", "no", "1"],
    ["Ystad", "Malmö", "5", "black", "no", "0"],
]
TICKETS = [[a, b, "5"] for a in CITIES for b in CITIES if a < b]
PLACES = [["City", "Lat", "Lon"], *([city, f"55.{n}", f"13.{n}"] for n, city in enumerate(CITIES))]
SETTINGS = [["setting", "value"], ["name", "Skåne"], ["rules", '{"players": {"max": 2}}']]
LINES = [["bonus line", "via", "awards"], ["Main", "Malmö - Lund", "10"]]
TABLES = {"routes": ROUTES, "tickets": TICKETS, "cities": PLACES, "map": SETTINGS, "lines": LINES}
STRAYS = [
    *("", "-", "0", "-1", "2,5", "99", "1e400", "9" * 50, "x", "Total", "From", "Routes", "#REF!"),
    *(
        '"',
        "#",
        "=1+1",
        "[",
        "{}",
        "[[]]",
        "null",
        "Lund",
        "A - B",
        "red",
        "\n",
        "\0",
        "\x1b",
        "é" * 300,
    ),
]


def changed(rows, chance, first=0):
    """Drop, swap, retype, repeat or cut short one thing, in the rows from `first` on."""
    rows = [list(row) for row in rows]
    one, other = (chance.randrange(first, len(rows)) for _ in range(2))
    row = rows[one]
    a, b = (chance.randrange(len(row) or 1) for _ in range(2))
    match chance.randrange(7 if first else 9):
        case 0:
            del row[a : a + 1]
        case 1:
            del row[a:]
        case 2:
            row[a : a + 1], row[b : b + 1] = row[b : b + 1], row[a : a + 1]
        case 3:
            row.insert(a, chance.choice(STRAYS))
        case 4 | 5 | 6:
            row[a : a + 1] = [chance.choice(STRAYS)]
        case 7:
            rows.insert(other, rows.pop(one) if chance.random() < 0.5 else row)
        case _:
            rows = [cells[:a] + cells[a + 1 :] for cells in rows]
    return rows


def as_text(rows, separator=","):
    return "".join(separator.join(row) + "\n" for row in rows)


def plays_if_valid(data):
    try:
        loaded = load_source(Source.parse(format_json(data), Path("out/map.json")))
    except MapkitError:
        return False
    bots = [loaded.family.bots()["random"]() for _ in range(2)]
    assert loaded.family.runner(loaded.game(2)).play(bots, 1).is_over
    return True


def test_changed_tables_are_refused_with_a_message_or_give_a_map(imported):
    chance, played = Random(1), 0
    for turn in range(150 * SCALE):
        name = chance.choice(list(TABLES))
        tables = TABLES | {name: changed(changed(TABLES[name], chance), chance)}
        separator = chance.choice(",;\t")
        text = "\n".join(f"{title}\n{as_text(rows, separator)}" for title, rows in tables.items())
        content = text.encode(chance.choice(("utf-8", "utf-16", "cp1252")))
        if turn % 50 == 0:
            content = workbook(tables)
        if turn % 20 == 0:
            content = content[: chance.randrange(len(content))]
        with suppress(MapkitError):
            played += plays_if_valid(imported({"all.txt": content}).data)
    assert played > 20


def test_a_changed_row_is_read_refused_or_named_and_the_others_stay(imported):
    chance, read = Random(2), 0
    whole = imported({"a.csv": as_text(ROUTES)}).data["routes"]
    tracks_of = {1: whole[:2], 2: whole[2:3], 3: whole[3:4], 4: whole[4:]}
    for _ in range(750 * SCALE):
        rows = changed(ROUTES, chance, first=1)
        with suppress(MapkitError):
            result = imported({"a.csv": as_text(rows)})
            read += 1
            same = [t for n, tracks in tracks_of.items() if rows[n] == ROUTES[n] for t in tracks]
            assert all(track in result.data["routes"] for track in same), rows
            emptied = not all("".join(row).strip() for row in rows)
            whole_again = len(result.tracks) > len(same) or rows == ROUTES
            assert whole_again or emptied or "skipped row" in result.account, rows
    assert read > 200


def test_changed_json_is_refused_with_a_message_or_gives_a_map(imported):
    data = {
        "cities": {name: {"id": n, "pos": [n, 9], "routes": []} for n, name in enumerate(CITIES)},
        "edges": [{"cities": [n, (n + 1) % 4], "length": 2, "colors": ["red"]} for n in range(4)],
        "tickets": [[a, b, 4] for a, b, _ in TICKETS] * 3,
    }
    assert len(imported({"a.json": json.dumps(data)}).tracks) == 4
    chance, played = Random(3), 0
    for _ in range(200 * SCALE):
        with suppress(MapkitError):
            text = mutated(data, chance).encode(errors="replace")
            played += plays_if_valid(imported({"a.json": text}).data)
    assert played > 20
