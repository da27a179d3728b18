"""Made-up maps, and a writer for each format and habit. Libraries write the graph formats."""

import io
import json
import zipfile
from collections import Counter
from dataclasses import dataclass
from random import Random
from xml.sax.saxutils import escape

import networkx as nx
import yaml

from tests.games.routes.tables.conftest import workbook

NAMES = [
    *("Aldmoor", "Port Corvale", "Höör", "Łęczyń", "Val-d'Or", "St. Ives", "No", "Washington, DC"),
    *("Rock & Roll", "Orange", "東京", "Pier 39", "Frankfurt (Oder)", "Brenwick", "Dunmere"),
]
CODES = {
    "red": "cf3f3f",
    "blue": "3b72b9",
    "green": "4c8b58",
    "yellow": "ffee00",
    "black": "1d1e21",
    "white": "ffffff",
    "orange": "da7a31",
    "purple": "8a5aa5",
    "gray": "8c877d",
}


@dataclass
class Made:
    # Each city's longitude and latitude.
    cities: dict
    tracks: list
    tickets: list


def made_up(seed):
    chance = Random(seed)
    names = chance.sample(NAMES, chance.randint(5, 10))
    spots = chance.sample([(x + 0.5, y + 0.25) for x in range(-4, 5) for y in range(50, 58)], 10)
    pairs = [(name, chance.choice(names[:turn])) for turn, name in enumerate(names) if turn]
    tracks = []
    for turn, pair in enumerate(pairs):
        length = chance.randint(1, 6) if turn else 3
        colors = chance.sample(list(CODES), 1 + (turn % 3 == 0))
        tracks += [(*pair, length, color) for color in colors]
    tickets = [(*pair, chance.randint(10, 22)) for pair in zip(names[:3], names[2:], strict=False)]
    return Made(dict(zip(names, spots, strict=False)), tracks, tickets)


def records(rows, *keys):
    return [dict(zip(keys, row, strict=True)) for row in rows]


def as_data(made):
    return {
        "cities": [{"name": name, "lon": x, "lat": y} for name, (x, y) in made.cities.items()],
        "routes": records(made.tracks, "from", "to", "length", "color"),
        "tickets": records(made.tickets, "from", "to", "points"),
    }


def as_rows(made):
    data = as_data(made)
    return {k: [list(data[k][0]), *(list(e.values()) for e in data[k])] for k in data}


def as_graph(made):
    graph = nx.MultiGraph()
    graph.add_nodes_from((name, {"lon": x, "lat": y}) for name, (x, y) in made.cities.items())
    graph.add_edges_from((a, b, {"weight": n, "color": c}) for a, b, n, c in made.tracks)
    graph.add_edges_from((a, b, {"points": n}) for a, b, n in made.tickets)
    return graph


def numbered(graph):
    return nx.convert_node_labels_to_integers(graph, label_attribute="name")


def written(write, graph):
    content = io.BytesIO()
    write(graph, content)
    return content.getvalue()


def yed(made):
    ids = {name: f"n{turn}" for turn, name in enumerate(made.cities)}
    nodes = (
        f'<node id="{ids[name]}"><data key="d0"><y:ShapeNode><y:Geometry x="{40 * x}" '
        f'y="{40 * y}" width="30" height="30"/><y:NodeLabel>{escape(name)}<y:LabelModel/>'
        "</y:NodeLabel></y:ShapeNode></data></node>"
        for name, (x, y) in made.cities.items()
    )
    edges = (
        f'<edge source="{ids[a]}" target="{ids[b]}"><data key="d1"><y:PolyLineEdge><y:LineStyle '
        f'color="#{CODES[c]}"/><y:EdgeLabel>{n}</y:EdgeLabel></y:PolyLineEdge></data></edge>'
        for a, b, n, c in made.tracks
    )
    keys = '<key for="node" id="d0" yfiles.type="nodegraphics"/><key for="edge" id="d1"/>'
    return f'<graphml xmlns:y="y">{keys}<graph>{"".join([*nodes, *edges])}</graph></graphml>'


def dot(made, edge):
    nodes = (f'"{name}" [pos="{x},{y}!"];' for name, (x, y) in made.cities.items())
    edges = (edge.format(*track) for track in made.tracks)
    return "// A map\ngraph G {\n" + "\n".join(["node [shape=box];", *nodes, *edges]) + "\n}\n"


def geojson(made, named):
    def feature(kind, coordinates, properties):
        geometry = {"type": kind, "coordinates": coordinates}
        return {"type": "Feature", "geometry": geometry, "properties": properties}

    def line(a, b, **properties):
        ends = {"from": a, "to": b} if named else {}
        near = [made.cities[b][0] + 0.01, made.cities[b][1]]
        return feature("LineString", [made.cities[a], [0, 50], near], ends | properties)

    features = [feature("Point", at, {"name": name}) for name, at in made.cities.items()]
    features += [line(a, b, length=n, color=c) for a, b, n, c in made.tracks]
    features += [line(a, b, points=n) for a, b, n in made.tickets]
    features.append(feature("Polygon", [[[0, 0], [1, 1], [0, 1], [0, 0]]], {"name": "Sea"}))
    return {"type": "FeatureCollection", "features": features}


def kml(made, about):
    def at(*names):
        positions = " ".join("{},{},0".format(*made.cities[name]) for name in names)
        return f"<coordinates>{positions}</coordinates>"

    def line(a, b, text):
        return f"<Placemark>{text}<LineString>{at(a, b)}</LineString></Placemark>"

    styles = (
        f'<Style id="{c}"><LineStyle><color>ff{x[4:]}{x[2:4]}{x[:2]}</color></LineStyle></Style>'
        for c, x in CODES.items()
    )
    towns = (
        f"<Placemark><name>{escape(name)}</name><Point>{at(name)}</Point></Placemark>"
        for name in made.cities
    )
    routes = (line(a, b, about.format(n, c)) for a, b, n, c in made.tracks)
    tickets = (line(a, b, f"<description>{n}</description>") for a, b, n in made.tickets)
    body = "".join([*styles, *towns, *routes, "<Folder><name>Tickets</name>", *tickets])
    return f'<kml xmlns="http://www.opengis.net/kml/2.2"><Document>{body}</Folder></Document></kml>'


def zipped(name, text):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr(name, text)
    return content.getvalue()


def ttr_map_maker(made, counts_connections):
    particles, seen = [], Counter()
    for name, at in made.cities.items():
        particles.append({"particle_type": "Particle_Node", "location_name": name, "position": at})
        particles.append({"particle_type": "Particle_Label", "label": name, "position": at})
    for a, b, length, color in made.tracks:
        track = {"particle_type": "Particle_Edge", "location_1_name": a, "location_2_name": b}
        track |= {"connection_index": seen[a, b]} if counts_connections else {}
        particles += [track | {"color": color, "path_index": n} for n in range(length)]
        seen[a, b] += 1
    tasks = [{"node_names": [a, b], "points": n, "points_penalty": -n} for a, b, n in made.tickets]
    numbered = [particle | {"id": turn} for turn, particle in enumerate(particles)]
    return {"particle_graph": {"n_nodes": 1, "particles": numbered, "tasks": tasks}}


def map_editor(made):
    ids = {name: f"stop-{turn}" for turn, name in enumerate(made.cities)}
    stops = [
        {"id": ids[n], "name": n, "x": 90 * x, "y": 9 * y} for n, (x, y) in made.cities.items()
    ]
    routes = [
        {"a": ids[a], "b": ids[b], "length": n, "type": "city", "points": [{"x": 1, "y": 2}]}
        | {"color": color.replace("gray", "neutral")}
        for a, b, n, color in made.tracks
    ]
    tickets = [{"a": ids[a], "b": ids[b], "points": n} for a, b, n in made.tickets]
    return {"kind": "map", "name": "Moor", "stops": stops, "routes": routes, "tickets": tickets}


def in_envelope(payload, version=3):
    return {"format": "ticket-to-ride-map", "version": version, "kind": "map", "payload": payload}


def markdown(made):
    text = "# The moor\n\nSome prose, with 2 commas, first.\n"
    for title, (header, *rows) in as_rows(made).items():
        marked = [[f"**{row[0]}**", f"`{row[1]}`", *row[2:]] for row in rows]
        lines = [header, ["---"] * len(header), *marked]
        text += f"\n## {title}\n\n" + "".join(f"| {' | '.join(map(str, r))} |\n" for r in lines)
    return text


def outline(made, top, mark):
    lines = [top]
    for name, (x, y) in made.cities.items():
        lines.append(f"{name}; {y}; {x}" if top else name)
        lines += [mark.format(b, n, c) for a, b, n, c in made.tracks if a == name]
    return "\n".join(lines)


def by_neighbour(made):
    links = {name: [] for name in made.cities}
    for a, b, length, color in made.tracks:
        links[a].append({"to": b, "length": length, "color": color})
        links[b].append({"to": a, "length": length, "color": color})
    return links


def delimited(made, separator):
    return {
        f"{name}.csv": "".join(separator.join(f'"{cell}"' for cell in row) + "\r\n" for row in rows)
        for name, rows in as_rows(made).items()
    }


_DATA = '<ExtendedData><Data name="Length"><value>{}</value></Data>'
_DATA += '<Data name="Colour"><value>{}</value></Data></ExtendedData>'

# For each habit: what it cannot hold, and its files.
WRITERS = {
    "csv": ("", lambda m: delimited(m, ",")),
    "tsv": ("", lambda m: delimited(m, "\t")),
    "workbook": ("", lambda m: {"m.xlsx": workbook(as_rows(m))}),
    "markdown": ("", lambda m: {"m.md": markdown(m)}),
    "json": ("", lambda m: {"m.json": as_data(m)}),
    "yaml": ("", lambda m: {"m.yaml": yaml.safe_dump(as_data(m), allow_unicode=True)}),
    "yaml rows": ("", lambda m: {"m.yml": yaml.safe_dump(as_rows(m), default_flow_style=None)}),
    "yaml as text": ("", lambda m: {"m.txt": yaml.safe_dump(as_data(m))}),
    "yaml neighbours": ("tickets degrees", lambda m: {"m.yaml": yaml.safe_dump(by_neighbour(m))}),
    "graphml": ("", lambda m: {"m.graphml": written(nx.write_graphml_xml, as_graph(m))}),
    "graphml by id": (
        "",
        lambda m: {"m.xml": written(nx.write_graphml_xml, numbered(as_graph(m)))},
    ),
    "graphml by yEd": ("tickets degrees", lambda m: {"m.graphml": yed(m)}),
    "gexf": ("", lambda m: {"m.gexf": written(nx.write_gexf, as_graph(m))}),
    "gexf by id": ("", lambda m: {"m.gexf": written(nx.write_gexf, numbered(as_graph(m)))}),
    "gml": ("", lambda m: {"m.gml": written(nx.write_gml, as_graph(m))}),
    "gml that does not own up to its doubles": (
        "",
        lambda m: {"m.txt": written(nx.write_gml, as_graph(m)).replace(b"multigraph 1", b"")},
    ),
    "node-link json": ("tickets", lambda m: {"m.json": node_link(m)}),
    "dot": ("tickets degrees", lambda m: {"m.dot": dot(m, '"{}" -- "{}" [label={}, color={}];')}),
    "dot with texts": ("tickets degrees", lambda m: {"m.gv": dot(m, '"{}"--"{}"[label="{} {}"]')}),
    "dot with defaults": (
        "tickets degrees",
        lambda m: {"m.txt": dot(m, 'edge [color={3}]; "{0}" -- "{1}" [weight={2}, penwidth=2]')},
    ),
    "geojson": ("", lambda m: {"m.geojson": geojson(m, named=True)}),
    "geojson as drawn": ("", lambda m: {"m.json": geojson(m, named=False)}),
    "kml": ("", lambda m: {"m.kml": kml(m, _DATA)}),
    "kml as drawn": ("", lambda m: {"m.kml": kml(m, "<name>{}</name><styleUrl>#{}</styleUrl>")}),
    "kmz": (
        "",
        lambda m: {
            "m.kmz": zipped("doc.kml", kml(m, "<description>length: {}, color: {}</description>"))
        },
    ),
    "ttr-map-maker": ("degrees", lambda m: {"m.json": ttr_map_maker(m, True)}),
    "an early ttr-map-maker": ("degrees", lambda m: {"m.json": ttr_map_maker(m, False)}),
    "map editor": ("degrees", lambda m: {"m.json": in_envelope(map_editor(m))}),
    "an early map editor": ("degrees", lambda m: {"m.json": map_editor(m)}),
    "outline": ("tickets degrees", lambda m: {"m.txt": outline(m, "", "  - {}; {}; {}")}),
    "outline in degrees": (
        "tickets",
        lambda m: {"m.map": outline(m, "map-center: 55 1\n-- Towns", "| {}; {}; {}")},
    ),
}


def node_link(made):
    graph = as_graph(Made(made.cities, made.tracks, []))
    return json.loads(json.dumps(nx.node_link_data(graph, edges="links")))
