"""What the legend explains: every colour, cost and mark that is on this board."""

from collections.abc import Iterator

from mapkit.games.routes.art.board.cities import Marks, draw_city, marks_by_city
from mapkit.games.routes.art.board.legend_entry import SAMPLE, Entry
from mapkit.games.routes.art.board.own_legend import OwnLegend, region_entries
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.tracks import draw_space, draw_stripe
from mapkit.games.routes.layout.shapes import Oblong
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.map import GRAY, RouteMap
from mapkit.games.routes.model.pairs import Pairs
from mapkit.games.routes.model.rules import RouteRules, Special

_CITY_RADIUS = 3.6


def color_entries(loaded: LoadedRoutes, palette: Palette) -> list[Entry]:
    used = dict.fromkeys(route.color for route in loaded.map.routes)
    order = dict.fromkeys(
        [*(c for rules in loaded.rules.values() for c in rules.cards.colors), *used]
    )
    say = palette.style.words
    colors = [
        Entry(
            draw_space(SAMPLE, color, palette),
            say("board.any_color") if color == GRAY else say.color(color),
        )
        for color in order
        if color in used
    ]
    return [*colors, *region_entries(loaded, palette)]


def rule_entries(loaded: LoadedRoutes, palette: Palette) -> list[Entry]:
    """The meanings are those of the highest player count; the rulebook has any differences."""
    map, rules = loaded.map, loaded.rules[max(loaded.rules)]
    return [
        *_doubles(loaded, palette),
        *_ferries(map, rules, palette),
        *(_special(name, rules, palette) for name in palette.specials),
        *_bonus_lines(map, palette),
        *_cities(map, rules, palette),
        *OwnLegend(loaded, palette).entries(),
    ]


def _doubles(loaded: LoadedRoutes, palette: Palette) -> Iterator[Entry]:
    say = palette.style.words
    if not Pairs(loaded.map).has_doubles:
        return
    closed = [count for count, rules in loaded.rules.items() if rules.doubles.close(count)]
    meaning = say("board.double.open")
    if closed:
        everywhere = loaded.rules[closed[0]].doubles.close(closed[0], bool(loaded.map.bonus_lines))
        key = "board.double.closed" if everywhere else "board.double.closed_off_lines"
        meaning = say(key, counts=say.join(closed, "or"))
    lanes = (Oblong(side * 2j, 1, SAMPLE.length, 3.4) for side in (-1, 1))
    yield Entry(
        [i for lane in lanes for i in draw_space(lane, GRAY, palette)], say("board.double"), meaning
    )


def _ferries(map: RouteMap, rules: RouteRules, palette: Palette) -> Iterator[Entry]:
    say = palette.style.words
    if not any(route.locomotives for route in map.routes):
        return
    meaning = [say("board.ferry.cost")]
    if rules.locomotives.ferry_substitute:
        meaning.append(say("board.ferry.substitute", count=rules.locomotives.ferry_substitute))
    yield Entry(
        draw_space(SAMPLE, GRAY, palette, has_engine=True), say("board.ferry"), " ".join(meaning)
    )


def _special(name: str, rules: RouteRules, palette: Palette) -> Entry:
    say, special = palette.style.words, rules.specials.get(name) or Special()
    meaning = []
    if special.reveal:
        key = "board.reveal" if special.revealed_locomotives_count else "board.reveal_color"
        meaning.append(say(key, count=special.reveal))
    if special.substitute:
        meaning.append(say("board.substitute", count=special.substitute))
    if special.locomotives_wild not in (None, rules.locomotives.wild_on_routes):
        meaning.append(say("board.wild" if special.locomotives_wild else "board.not_wild"))
    label = say.own(special.label or name)
    picture = draw_space(SAMPLE, GRAY, palette, special=name)
    return Entry(picture, label[:1].upper() + label[1:], " ".join(meaning))


def _bonus_lines(map: RouteMap, palette: Palette) -> Iterator[Entry]:
    say = palette.style.words
    for index, line in enumerate(map.bonus_lines):
        picture = draw_stripe([(-8, 0), (8, 0)], palette.bonus_line(index), 2.2, palette)
        first, *later = line.awards
        key = "board.line.later" if later else "board.line"
        yield Entry(
            picture, line.name, say(key, points=say("points", count=first), later=say.join(later))
        )


def _cities(map: RouteMap, rules: RouteRules, palette: Palette) -> Iterator[Entry]:
    say, marks = palette.style.words, marks_by_city(map).values()

    def entry(marks: Marks, name: str, meaning: str) -> Entry:
        return Entry(draw_city((0, 0), _CITY_RADIUS, marks, palette), name, meaning)

    if any(city.capital for city in marks):
        yield entry(Marks(capital=True), say("board.capital"), "")
    if any(city.border for city in marks):
        yield entry(Marks(border=True), say("board.border"), say("board.border.meaning"))
    if any(city.dead_end for city in marks):
        yield entry(Marks(dead_end=True), say("board.dead_end"), say("board.dead_end.meaning"))
    if any(city.marked for city in marks):
        points = rules.awards.marked_cities
        meaning = say("board.marked.meaning", points=say("points", count=points)) if points else ""
        yield entry(Marks(marked=True), say("board.marked"), meaning)
    for index, district in enumerate(map.districts):
        meaning = say("board.district", points=say("points", count=district.points))
        yield entry(
            Marks(districts=(index,)), district.name, meaning if rules.awards.districts else ""
        )
