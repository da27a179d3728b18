"""The whole board, in layers."""

from collections.abc import Iterator, Mapping

from mapkit.documents.wording import shown
from mapkit.games.routes.art.board import cities, tracks
from mapkit.games.routes.art.board.background import background_items
from mapkit.games.routes.art.board.diagram_scenery import diagram_scenery, straightened
from mapkit.games.routes.art.board.engraved_scenery import engraved_scenery
from mapkit.games.routes.art.board.frame import score_track
from mapkit.games.routes.art.board.free_space import FreeRoom
from mapkit.games.routes.art.board.landmarks import landmarks
from mapkit.games.routes.art.board.ornaments import ornaments
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.panel_places import arrange, place_compass
from mapkit.games.routes.art.board.placed import hidden, placed_labels, placed_pictures
from mapkit.games.routes.art.board.route_names import route_names
from mapkit.games.routes.art.board.rule_marks import RuleMarks
from mapkit.games.routes.art.board.scenery import lines_of, scenery
from mapkit.games.routes.layout.labels.places import Label, place_labels
from mapkit.games.routes.layout.lay_out import lay_out
from mapkit.games.routes.layout.quality import troubles
from mapkit.games.routes.layout.rotation import north_on
from mapkit.games.routes.layout.shapes import Layout
from mapkit.games.routes.layout.terrain.coast import terrain_of
from mapkit.games.routes.layout.terrain.earth import Terrain
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.pairs import Pairs
from mapkit.paper.components import Board, Feature
from mapkit.paper.drawing import Box, Drawing, Group, Item
from mapkit.paper.pictures import read_picture
from mapkit.paper.texture import texture


def board_of(
    loaded: LoadedRoutes, layout: Layout | None = None, labels: Mapping[str, Label] | None = None
) -> Board:
    map, palette = loaded.map, Palette(loaded)
    layout = layout or lay_out(map)
    labels = labels or place_labels(map, layout, palette.style.fonts.bold)
    room = FreeRoom(layout, labels)
    pictures, notes = placed_pictures(map, palette), placed_labels(map, palette)
    taken = [*(label.box for label in labels.values()), *(note.box for note in notes)]
    names = route_names(map, layout, taken, palette.style.fonts.italic)
    for box in (*(thing.box for thing in (*pictures, *notes)), *(name.box for name in names)):
        room.take_shape(box.corners)
    marks = RuleMarks(loaded, layout, [*taken, *(name.box for name in names)], room, palette)
    wanted = arrange(loaded, layout.size, room, palette)
    panels = [placed for placed in wanted.values() if placed]
    ground, unshown = _ground(loaded, layout, room, palette)
    lines, rails, spaces, stations, writing = network_layers(map, layout, labels, palette, {})
    layers = [
        *ground,
        Group(list(score_track(layout.sizes, palette)), layer="Score track"),
        *_layer("Regions", marks.tints),
        *_layer("Pictures", [picture.drawn for picture in pictures]),
        Group([panel.drawn() for panel in panels], layer="Title and legend"),
        *_layer("Own labels", [note.drawn for note in notes]),
        lines,
        *_layer("Award lines", marks.stripes),
        rails,
        spaces,
        stations,
        *_layer("Signs", marks.signs),
        writing,
        *_layer("Route names", [name.drawn(palette) for name in names]),
    ]
    features = [Feature(placed.box, [placed.name, placed.panel.content]) for placed in panels]
    features += (*_features(map, layout, labels), *marks.features)
    warnings = troubles(map, layout, labels) + [
        f"the routes leave no room for the {name.replace('-', ' ')}; use a larger print.board_size"
        for name, placed in wanted.items()
        if placed is None
    ]
    warnings += (*hidden(pictures, notes, layout), *unshown)
    warnings += (
        f"the route's name {shown(name.text)} finds no clear place; shorten it, or move a city"
        for name in names
        if not name.clear
    )
    features += (Feature(Box.around(name.box.corners), name.text) for name in names)
    return Board(Drawing(*layout.size, layers, title=map.name), features, warnings)


def network_layers(
    map: RouteMap,
    layout: Layout,
    labels: Mapping[str, Label],
    palette: Palette,
    drawn: Mapping[int, Item],
) -> list[Group]:
    """The routes and the cities, which are quick to draw, unlike all that makes room for them."""
    return [
        Group(list(tracks.bonus_lines(map, layout, palette)), layer="Bonus lines"),
        Group(list(tracks.rails(map, layout, palette)), layer="Rails"),
        Group(list(tracks.spaces(map, layout, palette, drawn)), layer="Routes"),
        Group(list(cities.cities(map, layout, palette)), layer="Cities"),
        Group([*cities.leaders(labels, palette), *cities.names(labels, palette)], layer="Labels"),
    ]


def _layer(name: str, items: list[Item]) -> list[Group]:
    return [Group(items, layer=name)] if items else []


def _ground(
    loaded: LoadedRoutes, layout: Layout, room: FreeRoom, palette: Palette
) -> tuple[list[Item], list[str]]:
    """Its layers, and warnings of what they do not show."""
    if background := loaded.map.print.background:
        bitmap = read_picture(palette.style.file(background))
        return [Group(background_items(loaded.map, layout, bitmap), layer="Background")], []
    terrain = terrain_of(loaded.map, layout, loaded.folder)
    if palette.theme.water == "diagram":
        terrain = straightened(terrain, layout.cities.values())
    for line in lines_of(terrain.land.buffer(0).boundary):
        room.take_line(line)
    north = north_on(loaded.map, layout)
    compass = None if north is None else place_compass(layout.size, north, room, palette)
    decoration, warnings = landmarks(loaded, terrain, layout.size, room, palette)
    for line in lines_of(terrain.borders):
        room.take_line(line)
    if loaded.map.print.ornaments:
        decoration += ornaments(terrain, layout.size, room, palette)
    decoration += [compass.drawn()] if compass else []
    decoration += texture(palette.theme, Box(0, 0, *layout.size))
    return [*_scenery(terrain, layout, palette), Group(decoration, layer="Decoration")], warnings


def _scenery(terrain: Terrain, layout: Layout, palette: Palette) -> list[Item]:
    if palette.theme.water == "engraved":
        return engraved_scenery(terrain, Box(0, 0, *layout.size), palette)
    if palette.theme.water == "diagram":
        return diagram_scenery(terrain, layout, palette)
    return scenery(terrain, layout.size, palette)


def _features(map: RouteMap, layout: Layout, labels: Mapping[str, Label]) -> Iterator[Feature]:
    """Free of list indexes, so that reordering a file changes no sheet."""
    lines = Pairs(map).lines
    for route, track in zip(map.routes, layout.tracks, strict=True):
        names = [map.bonus_lines[line].name for line in lines.get(route.pair, ())]
        content = [
            sorted(route.pair),
            route.length,
            route.color,
            route.locomotives,
            route.special,
            names,
        ]
        for space in track.spaces:
            yield Feature(
                Box.around(space.grown(len(names) * layout.sizes.stripe).corners), content
            )
    for name, marks in cities.marks_by_city(map).items():
        districts = [[index, map.districts[index].name] for index in marks.districts]
        box = Box(*layout.cities[name], 0, 0).inset(-layout.city_radius)
        yield Feature(box, [name, districts, marks.marked, marks.border, marks.dead_end])
        setting = labels[name].setting
        yield Feature(Box.around(labels[name].box.corners), [*setting.lines, setting.country])
