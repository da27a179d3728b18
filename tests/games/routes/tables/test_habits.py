"""One small map, typed in many ways. Each must give the same tracks and tickets."""

import json
import unicodedata

import pytest

TRACKS = [
    ("Malmö", "Lund", 2, "red"),
    ("Malmö", "Lund", 2, "blue"),
    ("Lund", "Höör", 3, "gray"),
    ("Höör", "Östra Tommarp", 4, "green"),
    ("Östra Tommarp", "Malmö", 5, "yellow"),
]
TICKETS = [("Malmö", "Höör", 5), ("Lund", "Östra Tommarp", 7)]
CITIES = ["Malmö", "Lund", "Höör", "Östra Tommarp"]


def lines(rows, form, header=""):
    body = "".join(form.format(*row) + "\n" for row in rows)
    return f"{header}\n{body}" if header else body


def in_colors(*names):
    return [(*track[:3], name) for track, name in zip(TRACKS, names, strict=True)]


def one_row_each(header, double, single):
    return lines([TRACKS[0]], double, header) + lines(TRACKS[2:], single)


PLAIN = lines(TRACKS, "{},{},{},{}", "From,To,Length,Color")
BARE = lines(TRACKS, "{},{},{},{}")
PLAIN_TICKETS = lines(TICKETS, "{},{},{}", "From,To,Points")

ROUTE_FILES = {
    "semicolons": PLAIN.replace(",", ";"),
    "tabs": PLAIN.replace(",", "\t"),
    "pipes": PLAIN.replace(",", " | "),
    "markdown": lines(
        TRACKS, "| {} | {} | {} | {} |", "| From | To | Length | Color |\n|--|--|-:|--|"
    ),
    "aligned": lines(TRACKS, "{:16}{:16}{:<4}{}"),
    "spaces and quotes": lines(TRACKS, '"{}" "{}" {} {}'),
    "tagged lines": "# === ROUTES ===\n" + lines(TRACKS, 'ROUTE "{}" "{}" {} {}'),
    "declared separator": "sep=;\n" + PLAIN.replace(",", ";"),
    "all quoted": lines(TRACKS, '"{}" , "{}" ,"{}","{}" ', '"From","To","Length","Color"'),
    "crlf": PLAIN.replace("\n", "\r\n"),
    "cr": PLAIN.replace("\n", "\r"),
    "utf-8 with a mark": PLAIN.encode("utf-8-sig"),
    "utf-16": PLAIN.replace(",", "\t").encode("utf-16"),
    "utf-16 without a mark": PLAIN.encode("utf-16-be"),
    "windows-1252": PLAIN.encode("cp1252"),
    "decomposed letters": unicodedata.normalize("NFD", PLAIN),
    "mixed case": PLAIN.replace("Lund,Höör", "LUND,Höör").replace("Malmö,5", "malmö,5"),
    "stray spaces": lines(TRACKS, " {} ,\u00a0{},  {} ,{}\t", "From , To,Length ,Color"),
    "title rows": "My map of Skåne,,,\nVersion,3,,\n,,,\n" + PLAIN,
    "a title with commas": "Skåne, north, south and west\n\n" + PLAIN.replace(",", ";"),
    "a title and no header": "My map of Skåne\n" + BARE,
    "a count first": "5\n" + BARE,
    "empty rows": PLAIN.replace("\n", "\n,,,\n\n"),
    "trailing separators": PLAIN.replace("\n", ",,\n"),
    "a margin": lines(TRACKS, ",,{},{},{},{}", ",,From,To,Length,Color"),
    "comments": '# Skåne, "draft\n' + PLAIN.replace("Lund,Höör", "// the north\nLund,Höör"),
    "a header in a comment": "# from,to,length,color\n" + BARE,
    "row numbers": lines(
        [(n, *t) for n, t in enumerate(TRACKS, 1)], "{},{},{},{},{}", "#,From,To,Length,Color"
    ),
    "row numbers and no header": lines([(n, *t) for n, t in enumerate(TRACKS)], "{},{},{},{},{}"),
    "no header": BARE,
    "another order and no header": lines(TRACKS, "{3},{2},{0},{1}"),
    "the number between the cities": lines(TRACKS, "{0},{2},{3},{1}"),
    "decimal commas": lines(TRACKS, "{};{};{},0;{}", "From;To;Length;Color"),
    "decimal points": lines(TRACKS, "{},{},{}.0,{}"),
    "units": lines(TRACKS, "{},{},{} wagons,{}", "From,To,Length,Color"),
    "a total": PLAIN + "Total,,16,\n",
    "formulas that run on": lines(
        TRACKS, "{},{},{},{},FALSE,7", "From,To,Length,Color,Tunnel,Score"
    )
    + ",,,,FALSE,0\n" * 9,
    "a footer": PLAIN + "\nLast changed in May\n",
    "headings between rows": PLAIN.replace("Lund,Höör", "\nThe north\nLund,Höör"),
    "a repeated header": PLAIN.replace("Lund,Höör", "From,To,Length,Color\nLund,Höör"),
    "a spacer column": lines(TRACKS, "{},{},{},,{}", "From,To,Length,,Color"),
    "a tally beside it": lines(
        TRACKS, "{0},{1},{2},{3},,{3},1", "From,To,Length,Color,,Color,Count"
    ),
    "kilometres too": lines(TRACKS, "{0},{1},1{2},{2},{3}", "From,To,Distance (km),Wagons,Colour"),
    "the score too": lines(TRACKS, "{0},{1},1{2},{2},{3}", "From,To,Points,Length,Colour"),
    "remarks": lines(TRACKS, '{},{},{},{},"steep, old\nand slow"', "From,To,Length,Color,Notes"),
    "an unknown header": "honnan,hova,hossz,szín\n" + BARE,
    "both cities in one cell": lines(TRACKS, "{} - {},{},{}", "Route,Length,Color"),
    "a bare hyphen between them": lines(TRACKS, "{}-{},{},{}"),
    "letters": lines(in_colors(*"RBXGY"), "{},{},{},{}"),
    "an empty colour": PLAIN.replace("gray", ""),
    "two colours in one cell": one_row_each(
        "From,To,Length,Color", "{},{},{},red/blue", "{},{},{},{}"
    ),
    "two colours in words": one_row_each(
        "A,B,Length,Color", "{},{},{},Red and Blue", "{},{},{},{}"
    ),
    "two colour columns": one_row_each(
        "From,To,Length,Color 1,Color 2", "{},{},{},red,blue", "{},{},{},{},"
    ),
    "none for no second track": one_row_each(
        "From,To,Length,Color1,Color2", "{},{},{},red,blue", "{},{},{},{},none"
    ),
    "a second colour under double": one_row_each(
        "From,To,Length,Color,Double", "{},{},{},red,blue", "{},{},{},{},"
    ),
    "a count and two colours": one_row_each(
        "From,To,Length,Color,Tracks", "{},{},{},red/blue,2", "{},{},{},{},1"
    ),
    "a flag on both rows": lines(
        [(*t, t[0] == "Malmö") for t in TRACKS], "{},{},{},{},{}", "From,To,Length,Color,Double"
    ),
    "a flag and no header": lines([(*t, t[0] == "Malmö") for t in TRACKS], "{},{},{},{},{}"),
    "the colour in two languages": lines(
        [(*t, sv) for t, sv in zip(TRACKS, ["röd", "blå", "grå", "grön", "gul"], strict=True)],
        "{},{},{},{},{}",
        "From,To,Length,Color,Färg",
    ),
    "colons": BARE.replace(",", ":"),
    "sentences": lines(TRACKS, "{} -> {}: {} {}"),
    "spaces and no quotes": lines(TRACKS, "{0} {2} {3} {1}"),
    "a header in two rows": "Cities,,Route,\n" + PLAIN,
    "points as places": lines(TRACKS, "{},{},{},{}", "Point A,Point B,Length,Colour"),
    "a program's names": lines(TRACKS, "{},{},{},Color.{}"),
    "each route from both ends": PLAIN + lines(TRACKS, "{1},{0},{2},{3}"),
}


@pytest.mark.parametrize("habit", ROUTE_FILES)
def test_routes_read_the_same_however_they_were_saved(imported, habit):
    result = imported({"data.txt": ROUTE_FILES[habit]})
    assert result.tracks == TRACKS
    assert list(result.cities) == CITIES


LANGUAGES = {
    "en": (
        "Start City;End City;No. of Trains;Track Colour",
        "Red Blue Grey Green Yellow",
        "Origin;Destination;Score",
    ),
    "en, as keys": (
        "city_a;city_b;numCars;routeColor",
        "RED BLUE ANY GREEN YELLOW",
        "city1;city2;value",
    ),
    "sv": ("Från;Till;Längd;Färg", "röd blå grå grön gul", "Från;Till;Poäng"),
    "sv, compounds": (
        "Startort;Slutort;Antal vagnar;Spårfärg",
        "Rött Blått valfri Grönt Gult",
        "Stad 1;Stad 2;Värde",
    ),
    "da": ("Fra;Til;Længde;Farve", "rød blå grå grøn gul", "By 1;By 2;Point"),
    "no": ("Fra by;Til by;Lengde;Farge", "rød blå grå grønn gul", "Fra;Til;Poeng"),
    "de": ("Von;Nach;Länge;Farbe", "rot blau grau grün gelb", "Start;Ziel;Punkte"),
    "de, compounds": (
        "Startstadt;Zielstadt;Streckenlänge;Streckenfarbe",
        "rot blau beliebig gruen gelb",
        "Stadt A;Stadt B;Wert",
    ),
    "fr": (
        "Ville de départ;Ville d'arrivée;Nombre de wagons;Couleur",
        "rouge bleu gris vert jaune",
        "De;À;Points",
    ),
    "nl": ("Van;Naar;Lengte;Kleur", "rood blauw grijs groen geel", "Vertrek;Bestemming;Punten"),
    "es": ("Origen;Destino;Longitud;Color", "rojo azul gris verde amarillo", "Desde;Hasta;Puntos"),
    "es, short": (
        "De;A;Vagones;Color",
        "roja azul cualquiera verde amarilla",
        "Ciudad 1;Ciudad 2;Valor",
    ),
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_headers_and_colours_are_known_in_eight_languages(imported, language):
    routes, colors, tickets = LANGUAGES[language]
    result = imported(
        {
            "1.csv": lines(TICKETS, "{};{};{}", tickets),
            "2.csv": lines(in_colors(*colors.split()), "{};{};{};{}", routes),
        }
    )
    assert (result.tracks, result.tickets) == (TRACKS, TICKETS)
    assert "by its content" not in result.account


def records(rows, *keys):
    return [dict(zip(keys, row, strict=True)) for row in rows]


def numbered(rows, first):
    return [(CITIES.index(a) + first, CITIES.index(b) + first, *rest) for a, b, *rest in rows]


def slugs(rows):
    return [(a[:3].upper(), b[:3].upper(), *rest) for a, b, *rest in rows]


def side_by_side(*tables):
    height = max(map(len, tables))
    padded = [[*table, *[[None] * len(table[0])] * (height - len(table))] for table in tables]
    return [[cell for row in rows for cell in (*row, None)] for rows in zip(*padded, strict=True)]


ROUTE_ROWS = [("From", "To", "Length", "Color"), *TRACKS]
TICKET_ROWS = [("From", "To", "Points"), *TICKETS]
CITY_ROWS = [("City",), *zip(CITIES, strict=True)]
BOTH_WAYS = TRACKS + [(b, a, *rest) for a, b, *rest in TRACKS]
JSON_TICKETS = records(TICKETS, "from", "to", "points")

WHOLE_MAPS = {
    "told apart by name": {"tasks.txt": lines(TICKETS, "{} ; {} ; {}"), "paths.txt": BARE},
    "told apart by content": {"a.txt": lines(TICKETS, "{},{},{}"), "b.txt": BARE},
    "the game's name is no hint": {"ticket_to_ride.csv": BARE, "b.csv": PLAIN_TICKETS},
    "a length that is points": {
        "a.csv": BARE,
        "tickets.csv": PLAIN_TICKETS.replace("Points", "Length"),
    },
    "names with spaces and no quotes": {
        "a.csv": BARE,
        "tickets.txt": lines(TICKETS, "{0} {2} {1}"),
    },
    "one above the other": {"map.csv": PLAIN_TICKETS + "\n" + PLAIN},
    "with no gap between them": {"map.csv": PLAIN + PLAIN_TICKETS},
    "under headings": {
        "map.txt": "[Cities]\n"
        + "\n".join(CITIES)
        + f"\n[Routes]\n{BARE}[Tickets]\n"
        + lines(TICKETS, "{},{},{}")
    },
    "under comments": {"map.txt": f"# routes\n{BARE}\n# tickets\n" + lines(TICKETS, "{},{},{}")},
    "a list of cities first": {
        "map.txt": "\n".join(CITIES) + "\n\n" + BARE,
        "t.csv": PLAIN_TICKETS,
    },
    "a column that says which": {
        "a.csv": lines(TRACKS, "route,{},{},{},{}", "Type,From,To,Value,Color")
        + lines(TICKETS, "ticket,{},{},{},")
    },
    "sheets": {"map.xlsx": {"Biljetter": TICKET_ROWS, "Blad1": ROUTE_ROWS, "Blad2": []}},
    "sheets among others": {
        "map.xlsx": {
            "Read me": [["Skåne"], ["A map for two to four."], ["Print it on A3."]],
            "Route scores": [("Length", "Points"), (1, 1), (2, 2), (3, 4)],
            "Cards": [("Colour", "Count"), ("red", 12), ("blue", 12)],
            "Players": [("Name", "Wins"), ("North", 2), ("South", 1)],
            "Sheet1": [["Skåne"], [], *ROUTE_ROWS],
            "Sheet2": TICKET_ROWS,
        }
    },
    "side by side": {"map.xlsx": {"Map": side_by_side(CITY_ROWS, ROUTE_ROWS, TICKET_ROWS)}},
    "side by side under titles": {
        "map.xlsx": {
            "Map": [
                ["Routes", None, None, None, None, "Tickets"],
                *side_by_side(ROUTE_ROWS, TICKET_ROWS),
            ]
        }
    },
    "a workbook and its CSV": {"a.xlsx": {"A": ROUTE_ROWS, "B": TICKET_ROWS}, "routes.csv": PLAIN},
    "ids in a table": {
        "cities.csv": "id,name\n" + lines(enumerate(CITIES, 10), "{},{}"),
        "routes.csv": lines(numbered(TRACKS, 10), "{},{},{},{}", "from_id,to_id,length,color"),
        "tickets.csv": lines(numbered(TICKETS, 10), "{},{},{}", "city1_id,city2_id,points"),
    },
    "json by name": {
        "a.json": {
            "version": 2,
            "routes": records(TRACKS, "from", "to", "length", "color"),
            "tickets": JSON_TICKETS,
        }
    },
    "json by index": {
        "a.json": {
            "cities": CITIES,
            "edges": records(numbered(TRACKS, 0), "a", "b", "len", "colour"),
            "destinations": records(numbered(TICKETS, 0), "a", "b", "value"),
        }
    },
    "json counted from one": {
        "a.json": {
            "nodes": [{"name": name} for name in CITIES],
            "links": records(numbered(TRACKS, 1), "source", "target", "weight", "color"),
            "tickets": records(numbered(TICKETS, 1), "source", "target", "points"),
        }
    },
    "json by id": {
        "a.json": {
            "board": {
                "cities": [{"id": name[:3].upper(), "label": name} for name in CITIES],
                "connections": records(slugs(TRACKS), "city1", "city2", "cost", "color"),
            },
            "cards": {"tickets": records(slugs(TICKETS), "city1", "city2", "points")},
        }
    },
    "json keyed by id": {
        "a.json": {
            "cities": {
                str(n): {"id": str(n), "city": name, "country": "SE"}
                for n, name in enumerate(CITIES, 1)
            },
            "connections": dict(
                enumerate(records(numbered(TRACKS, 1), "from", "to", "length", "color"))
            ),
            "destinations": dict(enumerate(records(numbered(TICKETS, 1), "from", "to", "value"))),
        }
    },
    "json pairs and lists of colours": {
        "routes.json": [
            {"cities": ["Malmö", "Lund"], "length": 2, "colors": ["red", "blue"]},
            *({"cities": [a, b], "length": n, "colors": [c]} for a, b, n, c in TRACKS[2:]),
        ],
        "tickets.json": [{"cities": [a, b], "cost": points} for a, b, points in TICKETS],
    },
    "json tracks within a route": {
        "a.json": [
            {
                "from": "Malmö",
                "to": "Lund",
                "length": 2,
                "tracks": [{"color": "red"}, {"color": "blue"}],
            },
            *(
                {"from": a, "to": b, "length": n, "tracks": [{"color": c}]}
                for a, b, n, c in TRACKS[2:]
            ),
        ],
        "b.json": JSON_TICKETS,
    },
    "json cities within a route": {
        "a.json": [
            {"start": {"name": a, "x": 1}, "end": {"name": b, "x": 2}, "size": n, "color": c}
            for a, b, n, c in TRACKS
        ],
        "b.json": JSON_TICKETS,
    },
    "json spaces in place of a length": {
        "a.json": [
            {"from": a, "to": b, "color": c, "spaces": [{"x": 1, "y": 2}] * n}
            for a, b, n, c in TRACKS
        ],
        "b.jsonl": "\n".join(map(json.dumps, JSON_TICKETS)),
    },
    "json rows": {"a.json": {"cities": CITIES, "routes": TRACKS, "tickets": TICKETS}},
    "json rows by index": {
        "a.json": {"cities": CITIES, "routes": numbered(TRACKS, 0), "tickets": numbered(TICKETS, 0)}
    },
    "json rows under a header": {"a.json": ROUTE_ROWS, "b.json": TICKET_ROWS},
    "json columns": {
        "a.json": dict(zip(ROUTE_ROWS[0], zip(*TRACKS, strict=True), strict=True)),
        "b.json": JSON_TICKETS,
    },
    "json neighbours": {
        "a.json": {
            city: records([t[1:] for t in BOTH_WAYS if t[0] == city], "city", "length", "color")
            for city in CITIES
        },
        "b.json": JSON_TICKETS,
    },
    "json neighbours by key": {
        "a.json": {
            a: {
                b: records([t[2:] for t in BOTH_WAYS if t[:2] == (a, b)], "length", "color")
                for b in CITIES
                if any(t[:2] == (a, b) for t in BOTH_WAYS)
            }
            for a in CITIES
        },
        "b.json": JSON_TICKETS,
    },
    "json routes within a city": {
        "a.json": {
            "cities": [
                {
                    "name": city,
                    "routes": records(
                        [t[1:] for t in TRACKS if t[0] == city], "destination", "segments", "color"
                    ),
                }
                for city in CITIES
            ],
            "tickets": JSON_TICKETS,
        }
    },
}


def undirected(rows):
    return sorted((*sorted(row[:2]), *row[2:]) for row in rows)


@pytest.mark.parametrize("habit", WHOLE_MAPS)
def test_tables_are_found_and_told_apart_wherever_they_stand(imported, habit):
    result = imported(WHOLE_MAPS[habit])
    assert undirected(result.tracks) == undirected(TRACKS)
    assert result.tickets == TICKETS
    assert sorted(result.cities) == sorted(CITIES)
