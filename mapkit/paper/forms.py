"""Pages to fill in by hand: the score pad, and the feedback sheet for playtesters."""

from collections.abc import Sequence

from mapkit.paper.components import Sheet
from mapkit.paper.drawing import Box, Circle, Drawing, Group, Item, Line, rect
from mapkit.paper.margins import Imprint
from mapkit.paper.style import Style
from mapkit.paper.text import centered, text_box

_GAP, _TITLE = 8.0, 12.0
# The room that a person needs to write a score in, and that the name of a line needs.
_LINE, _COLUMN, _LABELS = 7.0, 16.0, 46.0
# The feedback sheet is designed on A4, and is shrunk for smaller paper.
_FORM = Box(0, 0, 180, 267)
_FACTS = (("name", "date"), ("players", "minutes"), ("seat", "score"))
_SCALES = ("fun", "length", "crowding", "luck")
_QUESTIONS = ("best", "tickets", "places", "rules", "change")


def score_pad(style: Style, title: str, lines: Sequence[str], players: int) -> Sheet:
    """As many score sheets as fit on a page, each with a column for every player."""
    say, (width, height) = style.words, style.sheet_size
    rows = [say("pad.player"), *lines, say("pad.total")]
    least = _LABELS + players * _COLUMN, _TITLE + len(rows) * _LINE
    width, height = max(width, least[0]), max(height, least[1])
    across, down = (
        int((room + _GAP) // (need + _GAP))
        for room, need in zip((width, height), least, strict=True)
    )
    box = Box(0, 0, (width + _GAP) / across - _GAP, (height + _GAP) / down - _GAP)
    one = Group(_score_sheet(style, box.inset(0.3), title, rows, players))
    places = (
        (x * (box.width + _GAP), y * (box.height + _GAP))
        for y in range(down)
        for x in range(across)
    )
    drawing = Drawing(width, height, [Group([one], at=place) for place in places])
    return Sheet("score-pad", say("kit.score-pad"), drawing, [lines, players])


def _score_sheet(
    style: Style, box: Box, title: str, rows: Sequence[str], players: int
) -> list[Item]:
    fonts, inks = style.fonts, style.theme.colors
    step, items = (box.height - _TITLE) / len(rows), list[Item]()
    for index, name in enumerate(rows):
        row = Box(box.x, box.y + _TITLE + index * step, box.width, step)
        is_heavy = index in (0, len(rows) - 1)
        if is_heavy and not style.low_ink:
            items.append(rect(row, fill=inks.book_shade))
        pen = 0.4 if is_heavy or index == 1 else 0.12
        items.append(
            Line([(row.x, row.y), (row.right, row.y)], stroke=inks.book_ink, stroke_width=pen)
        )
        label, font = Box(row.x, row.y, _LABELS, step), fonts.bold if is_heavy else fonts.regular
        items.append(text_box(label.inset(2, 0.4), name, font, 3.6, inks.book_ink, anchor="start"))
    for player in range(players):
        x = box.x + _LABELS + player * (box.width - _LABELS) / players
        items.append(Line([(x, box.y + _TITLE), (x, box.bottom)], stroke=inks.book_ink))
    heading = Box(box.x, box.y, box.width, _TITLE).inset(3, 1.5)
    items.append(text_box(heading, title, fonts.black, 6, inks.book_headings))
    return [Group(items, clip=rect(box, 2)), rect(box, 2, stroke=inks.book_ink, stroke_width=0.5)]


def feedback_sheet(imprint: Imprint) -> Sheet:
    style, say = imprint.style, imprint.style.words
    fonts, inks = style.fonts, style.theme.colors

    def words(box: Box, key: str) -> Group:
        return text_box(box, say(f"feedback.{key}"), fonts.bold, 3.9, inks.book_ink, anchor="start")

    def rule(left: float, right: float, y: float) -> Line:
        return Line([(left, y), (right, y)], stroke=inks.book_ink, stroke_width=0.12)

    title, width = say("kit.feedback"), _FORM.width
    about = f"{title} · {say('kit.draft', fingerprint=imprint.fingerprint)}"
    items: list[Item] = [
        text_box(
            Box(0, 0, width, 11), imprint.name, fonts.black, 9, inks.book_headings, anchor="start"
        ),
        text_box(Box(0, 11, width, 7), about, fonts.regular, 4.4, inks.book_ink, anchor="start"),
    ]
    for row, keys in enumerate(_FACTS):
        for x, key in zip((0, width / 2 + 3), keys, strict=True):
            box = Box(x, 23 + 10 * row, 36, 8)
            items += [words(box, key), rule(box.right + 1, x + width / 2 - 3, box.bottom - 1.5)]
    for row, key in enumerate(_SCALES):
        y = 63 + 10.5 * row
        items.append(words(Box(0, y - 4.5, 68, 9), key))
        low, high = (say(f"feedback.{key}.{end}") for end in ("low", "high"))
        faint = fonts.italic, 3.4, inks.book_ink
        items.append(text_box(Box(70, y - 4.5, 27, 9), low, *faint, anchor="end"))
        items.append(text_box(Box(151, y - 4.5, 29, 9), high, *faint, anchor="start"))
        for mark in range(1, 6):
            items.append(Circle(94 + 10 * mark, y, 3.3, stroke=inks.book_ink))
            items.append(centered(94 + 10 * mark, y, str(mark), fonts.regular, 3.4, inks.book_ink))
    for row, key in enumerate(_QUESTIONS):
        y = 104 + 32.5 * row
        items.append(words(Box(0, y, width, 6), key))
        items += [rule(0, width, y + 13.5 + 8 * line) for line in range(3)]
    return Sheet("feedback", title, Drawing(width, _FORM.height, items), None)
