"""Writes drawings as the pages of a PDF, at true size. The same pages give the same bytes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from io import BytesIO
from threading import Lock
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFFormXObject, PDFResourceDictionary
from reportlab.pdfgen.canvas import Canvas

from mapkit.paper.colors import channels
from mapkit.paper.drawing import (
    Circle,
    Drawing,
    Group,
    Item,
    Line,
    Outline,
    Picture,
    Polygon,
    Rect,
    Shape,
    Step,
    Text,
    rings,
)
from mapkit.paper.fonts import load_fonts, printable
from mapkit.paper.pdf_glyphs import GlyphFonts

POINTS_PER_MM = 72 / 25.4
# How far a Bézier curve's handles reach, to draw a quarter of a circle of radius 1.
_HANDLE = 0.5523
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_FORM_REACH = 20_000
# reportlab's fonts hold the state of the documents that use them.
_ONE_AT_A_TIME = Lock()

rl_config.useA85 = 0


def to_pdf(pages: Sequence[Drawing], title: str = "") -> bytes:
    file = BytesIO()
    with _ONE_AT_A_TIME:
        # Naming a first font keeps Helvetica, which is not embedded, out of the file.
        font: Any = load_fonts().regular.key
        canvas = _Canvas(file, invariant=1, initialFontName=font)
        canvas.setTitle(printable(title or pages[0].title))
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setCreator("mapkit")
        canvas.setViewerPreference("PrintScaling", "None")
        painter = _Painter(canvas, pages)
        for page in pages:
            painter.page(page)
        painter.glyphs.embed(canvas._doc)  # type: ignore[attr-defined]
        canvas.save()
    return file.getvalue()


class _Canvas(Canvas):
    def _setXObjects(self, thing: Any) -> None:
        """reportlab leaves opacities out of a form's resources, so this lists them all."""
        super()._setXObjects(thing)  # type: ignore[misc]
        if isinstance(thing, PDFFormXObject):
            form: Any = thing
            form.Resources = PDFResourceDictionary()
            form.Resources.basicFonts()
            form.Resources.XObject = form.XObjects or {}
            form.Resources.ExtGState = getattr(form, "ExtGState", {})


class _Painter:
    def __init__(self, canvas: Canvas, pages: Iterable[Drawing]) -> None:
        self.canvas = canvas
        self.glyphs = GlyphFonts()
        self.uses: Counter[int] = Counter()
        self.forms: dict[int, str] = {}
        groups: list[Group] = []
        for page in pages:
            self._count(page.items, groups)
        for group in groups:
            if self.uses[id(group)] > 1:
                self._store(group)

    def _count(self, items: Iterable[Item], groups: list[Group]) -> None:
        """Lists each group once, after those inside it."""
        for item in items:
            if isinstance(item, Group):
                self.uses[id(item)] += 1
                if self.uses[id(item)] == 1:
                    self._count(item.items, groups)
                    groups.append(item)

    def _store(self, group: Group) -> None:
        name = f"g{len(self.forms)}"
        self.canvas.beginForm(name, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
        self._group(group)
        self.canvas.endForm()
        self.forms[id(group)] = name

    def page(self, page: Drawing) -> None:
        width, height = page.width * POINTS_PER_MM, page.height * POINTS_PER_MM
        self.canvas.setPageSize((width, height))
        self.canvas.transform(POINTS_PER_MM, 0, 0, -POINTS_PER_MM, 0, height)
        self.canvas.setLineJoin(1)
        if page.background:
            self._shape(Rect(0, 0, *page.size, fill=page.background))
        self._items(page.items)
        self.canvas.showPage()

    def _items(self, items: Iterable[Item]) -> None:
        for item in items:
            if id(item) in self.forms:
                self.canvas.doForm(self.forms[id(item)])
            elif isinstance(item, Group):
                self._group(item)
            elif isinstance(item, Text):
                self._text(item)
            elif isinstance(item, Picture):
                self._picture(item)
            else:
                self._shape(item)

    def _group(self, group: Group) -> None:
        canvas = self.canvas
        canvas.saveState()
        if any(group.at):
            canvas.translate(*group.at)
        if group.turn:
            canvas.rotate(group.turn)
        if group.scale != 1:
            canvas.scale(group.scale, group.scale)
        if group.clip is not None:
            canvas.addLiteral(f"{_path(group.clip)} W* n")
        self._items(group.items)
        canvas.restoreState()

    def _shape(self, shape: Shape) -> None:
        outline = _path(shape)
        if not outline or not (shape.fill or shape.stroke):
            return
        paint = [f"{_rgb(shape.fill)} rg"] if shape.fill else []
        if shape.stroke:
            pen = f"{shape.stroke_width:.4f} w {int(shape.round_ends)} J"
            paint.append(f"{_rgb(shape.stroke)} RG {pen} [{_numbers(shape.dash)}] 0 d")
        fill = "B" if shape.stroke else "f"
        operator = fill + "*" * isinstance(shape, Outline) if shape.fill else "S"
        self._begin(shape.opacity)
        self.canvas.addLiteral(f"{' '.join(paint)} {outline} {operator}")
        self.canvas.restoreState()

    def _text(self, text: Text) -> None:
        self._begin(text.opacity)
        if text.halo:
            # Marked as having no text of its own, so that a search finds the words once.
            pen = f"{_rgb(text.halo)} RG {2 * text.halo_width:.4f} w"
            self.canvas.addLiteral(f"/Span <</ActualText ()>> BDC q {pen} 1 Tr")
            self._letters(text)
            self.canvas.addLiteral("Q EMC")
        self.canvas.addLiteral(f"{_rgb(text.fill)} rg")
        self._letters(text)
        self.canvas.restoreState()

    def _letters(self, text: Text) -> None:
        if shaped := text.font.shaped(text.text):
            place = (text.left, text.y, text.size, text.spacing)
            self.canvas.addLiteral(self.glyphs.show(shaped, *place))
            return
        line = self.canvas.beginText()
        line.setTextTransform(1, 0, 0, -1, text.left, text.y)
        line.setFont(text.font.key, text.size)
        if text.spacing:
            line.setCharSpace(text.spacing)
        line.textOut(text.font.spelled(text.text))
        self.canvas.drawText(line)

    def _picture(self, picture: Picture) -> None:
        self._begin(picture.opacity)
        bottom = picture.y + picture.height
        self.canvas.transform(picture.width, 0, 0, -picture.height, picture.x, bottom)
        self.canvas.drawImage(ImageReader(BytesIO(picture.bitmap.data)), 0, 0, 1, 1, mask="auto")
        self.canvas.restoreState()

    def _begin(self, opacity: float) -> None:
        self.canvas.saveState()
        if opacity != 1:
            self.canvas.setFillAlpha(opacity)
            self.canvas.setStrokeAlpha(opacity)


def _path(shape: Shape) -> str:
    if isinstance(shape, Rect) and not shape.radius:
        return f"{_numbers((shape.x, shape.y, shape.width, shape.height))} re"
    steps = _steps(shape)
    if len(steps) < 2:
        return ""
    return " ".join(f"{_numbers(numbers)} {_OPERATORS[letter]}" for letter, numbers in steps)


def _steps(shape: Shape) -> Sequence[Step]:
    if isinstance(shape, Polygon):
        return rings(shape.points)
    if isinstance(shape, Line):
        return rings(shape.points)[:-1]
    if isinstance(shape, Circle):
        radius = shape.radius
        return _rounded(Rect(shape.x - radius, shape.y - radius, 2 * radius, 2 * radius, radius))
    return _rounded(shape) if isinstance(shape, Rect) else shape.steps


def _rounded(box: Rect) -> list[Step]:
    radius = min(box.radius, box.width / 2, box.height / 2)
    left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
    near = radius * (1 - _HANDLE)
    return [
        ("M", (left + radius, top)),
        ("L", (right - radius, top)),
        ("C", (right - near, top, right, top + near, right, top + radius)),
        ("L", (right, bottom - radius)),
        ("C", (right, bottom - near, right - near, bottom, right - radius, bottom)),
        ("L", (left + radius, bottom)),
        ("C", (left + near, bottom, left, bottom - near, left, bottom - radius)),
        ("L", (left, top + radius)),
        ("C", (left, top + near, left + near, top, left + radius, top)),
        ("Z", ()),
    ]


def _rgb(color: str) -> str:
    return _numbers(channels(color))


def _numbers(numbers: Iterable[float]) -> str:
    return " ".join([f"{number:.3f}" for number in numbers])
