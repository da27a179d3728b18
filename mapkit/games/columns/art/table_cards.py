"""The cards that lie face up: trams, terminals and overviews."""

from mapkit.games.columns.art.scenery import MIDDLE, picture_box, scene
from mapkit.games.columns.art.sights import sight
from mapkit.games.columns.art.style import BAND, HEAD, PAST_EDGE, WIDTH, Look, star
from mapkit.games.columns.art.trams_and_conductor import BRASS, tram_picture
from mapkit.games.columns.model.map import Color, Tram
from mapkit.games.columns.model.rules import ColumnRules
from mapkit.paper.colors import ink_on, mix
from mapkit.paper.drawing import WHITE, Box, Circle, Drawing, Group, Item, Rect, rect
from mapkit.paper.text import centered, fit, text_box

# Browns, greys and violets, so that no tram seems to belong to a colour of station.
_LIVERIES = ("#9a6a3c", "#56707c", "#6d4380", "#2f7f7a", "#8c3f5c", "#6c7038")

_MOST_SEATS_DRAWN = 6


def livery(look: Look, tram: Tram) -> str:
    return look.style.color(tram.name, _LIVERIES[look.map.trams.index(tram) % len(_LIVERIES)])


def tram_card(look: Look, tram: Tram) -> Drawing:
    ink, fonts, bottom = livery(look, tram), look.fonts, look.height
    band, on_band = look.band(ink)
    times = centered(
        3.4, HEAD, f"×{tram.multiplier}", fonts.black, 11, on_band, width=15, anchor="start"
    )
    name = Box(5.5 + times.width, 2, 35.3 - times.width, BAND - 4)
    picture = tram_picture(tram.picture, ink)
    return look.card(
        [
            band,
            times,
            text_box(name, look.tram_name(tram), fonts.bold, 4.2, on_band, anchor="end"),
            scene(picture_box(look, 21), look.tones(ink), picture, 5, (56, 27)),
            *_price(look, tram.price, bottom - 13.5),
        ]
    )


def terminal_card(look: Look, color: Color, rules: ColumnRules) -> Drawing:
    ink, fonts, say, bottom = look.color_ink(color), look.fonts, look.say, look.height
    solid = not look.low_ink
    writing = ink_on(ink) if solid else look.strong(ink)
    tones, row = look.tones(ink), rules.passengers.row
    place = say.own(color.terminal) if color.terminal else look.color_name(color)
    rule = say("columns.terminal.use", count=row, color=look.color_name(color))
    edge, kind = Box(0, 0, WIDTH, bottom), say("columns.terminal").upper()
    border = rect(edge.inset(1.6), 2, stroke=ink, stroke_width=1)
    return look.card(
        [
            rect(edge.inset(-PAST_EDGE), fill=ink) if solid else border,
            centered(MIDDLE, 4.6, kind, fonts.bold, 2.6, writing, width=36),
            text_box(Box(3, 6.4, 38, 7.4), place, fonts.black, 6, writing),
            scene(picture_box(look, 21), tones, sight(0, 1, tones)),
            Circle(8, BAND + 7.4, 3.6, fill=look.paper, stroke=tones.roof),
            *look.symbol(color, 8, BAND + 7.4, 4.4, look.strong(ink)),
            *_seats(look, row, writing, bottom - 15),
            text_box(Box(3.5, bottom - 10.4, 37, 7), rule, fonts.bold, 3, writing),
        ]
    )


def overview_card(look: Look, rules: ColumnRules) -> Drawing:
    say, fonts, steps = look.say, look.fonts, _steps_in_brief(look, rules)
    room = (look.height - 20.5) / len(steps)
    size = min(fit(step, fonts.regular, 2.35, 33.5, room * 0.6).size for step in steps.values())
    band, on_band = look.band(look.frame)
    foot = Box(3, look.height - 9.8, 38, 7)
    tint = None if look.low_ink else mix(BRASS, look.paper, 0.7)
    ending = say("columns.overview.scoring", count=rules.ending.scorings)
    items: list[Item] = [
        Group([band], at=(0, -4.5)),
        centered(MIDDLE, 4.8, say("columns.overview"), fonts.black, 4.6, on_band, width=38),
        rect(foot, 1.2, fill=tint, stroke=BRASS),
        text_box(foot.inset(1, 0.6), ending, fonts.bold, 2.35, look.ink),
    ]
    for index, (step, text) in enumerate(steps.items()):
        y, title = 10 + (index + 0.2) * room, say(f"columns.step.{step}")
        below = Box(8, y + room * 0.16, 33.5, room * 0.61)
        items += [
            Circle(5, y, min(2, room * 0.19), fill=look.frame),
            centered(5, y, str(index + 1), fonts.bold, min(2.6, room * 0.27), WHITE),
            centered(8, y, title, fonts.bold, size * 1.25, look.ink, width=33, anchor="start"),
            text_box(below, text, fonts.regular, size, look.ink, anchor="start", align="top"),
        ]
    return look.card(items)


def plain_back(look: Look, title: str) -> Drawing:
    """The back of a card that is never hidden."""
    edge, middle = Box(0, 0, WIDTH, look.height), look.height / 2
    return look.card(
        [
            rect(edge.inset(3), 2, stroke=look.frame, stroke_width=0.7),
            Group(tram_picture("horse", _LIVERIES[0]), at=(MIDDLE, middle), scale=0.58),
            text_box(Box(5, middle + 2, 34, 8), look.map.name, look.fonts.black, 5.5, look.frame),
            text_box(Box(5, middle + 10, 34, 5), title, look.fonts.regular, 3.2, look.faint),
        ]
    )


def _steps_in_brief(look: Look, rules: ColumnRules) -> dict[str, str]:
    say, passengers = look.say, rules.passengers
    tour = say("columns.overview.tour", count=rules.extra_tour) if rules.extra_tour else ""
    return {
        "passengers": say("columns.overview.passengers", count=passengers.most, row=passengers.row),
        "stations": f"{say('columns.overview.stations')} {tour}",
        "income": say("columns.overview.income"),
        "trams": say("columns.overview.trams"),
        "clean_up": say("columns.overview.clean_up", count=rules.hand),
    }


def _price(look: Look, price: int, y: float) -> list[Item]:
    """A fan of banknotes with their number, and the sum that they make."""
    ink, fonts = look.money, look.fonts
    note = Rect(
        -4.2, -6, 8.4, 12, 1, fill=mix(ink, look.paper, 0.84), stroke=ink, stroke_width=0.35
    )
    cards = look.say("columns.price", count=price)
    total = f"{look.sum_of(price)} {look.say.own(look.map.banknote.unit)}".strip()
    total = "" if total == str(price) else total
    return [
        *(Group([note], at=(10.5 + turn / 9, y + 2), turn=turn) for turn in (-16, -6, 4)),
        centered(11, y + 2, str(price), fonts.black, 6, look.ink, width=7),
        centered(18, y, cards, fonts.bold, 3.5, look.ink, width=23, anchor="start"),
        centered(18, y + 4.4, total, fonts.regular, 3.2, look.faint, width=23, anchor="start"),
    ]


def _seats(look: Look, row: int, ink: str, y: float) -> list[Item]:
    """A figure for each passenger, and the star of the scoring that they bring."""
    drawn = row if row <= _MOST_SEATS_DRAWN else 1
    step = min(5.6, 36 / (drawn + 1))
    left = MIDDLE - step * drawn / 2
    items: list[Item] = [star(left + step * drawn + 0.4, y + 0.2, 2.9)]
    for seat in range(drawn):
        x = left + step * seat
        items += [Circle(x, y - 1.7, 1.2, fill=ink), Rect(x - 1.9, y - 0.2, 3.8, 3, 1.3, fill=ink)]
    if drawn < row:
        items.append(centered(left - 2.6, y, f"{row} ×", look.fonts.bold, 4.5, ink, anchor="end"))
    return items
