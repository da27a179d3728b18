"""Writes a drawing as SVG, with millimetres as user units."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from hashlib import sha256
from html import escape

from mapkit.paper.drawing import (
    OTHER_END,
    Circle,
    Drawing,
    Group,
    Item,
    Line,
    Painted,
    Picture,
    Point,
    Polygon,
    Rect,
    Shape,
    Tagged,
    Text,
    walk,
)
from mapkit.paper.faces import Face
from mapkit.paper.fonts import Font
from mapkit.paper.shaping import is_right_to_left
from mapkit.paper.webfonts import faces_in_use, font_face

Attributes = dict[str, str | float | None]

_NAMESPACES: Attributes = {
    "xmlns": "http://www.w3.org/2000/svg",
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
    "xmlns:inkscape": "http://www.inkscape.org/namespaces/inkscape",
}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def to_svg(drawing: Drawing, *, embed_fonts: bool = True) -> str:
    """A whole SVG file, which can also stand inside an HTML page.

    A page of many drawings can leave the fonts out of each, and hold `font_css` once.
    """
    width, height = _number(drawing.width), _number(drawing.height)
    size = {"width": f"{width}mm", "height": f"{height}mm", "viewBox": f"0 0 {width} {height}"}
    lines = [_tag("svg", {**_NAMESPACES, **size, "stroke-linejoin": "round"}) + ">"]
    if drawing.title:
        lines.append(f"<title>{_escaped(drawing.title)}</title>")
    if embed_fonts and (css := font_css([drawing])):
        lines.append(f"<style>{css}</style>")
    if drawing.background:
        lines.append(_shape(Rect(0, 0, *drawing.size, fill=drawing.background)))
    lines += _elements(drawing.items)
    return "\n".join([*lines, "</svg>", ""])


def to_elements(items: Iterable[Item]) -> str:
    return "\n".join(_elements(items))


def svg_url(drawing: Drawing) -> str:
    return "data:image/svg+xml;base64," + b64encode(to_svg(drawing).encode()).decode()


def font_css(drawings: Iterable[Drawing]) -> str:
    """The @font-face rules for all the text in some drawings."""
    letters: dict[Face, set[str]] = {}
    for drawing in drawings:
        for item in walk(drawing.items):
            if isinstance(item, Text):
                for face, own in faces_in_use(item.font, item.font.spelled(item.text)).items():
                    letters.setdefault(face, set()).update(own)
    return "".join(font_face(Font([face]), used) for face, used in letters.items())


def _elements(items: Iterable[Item]) -> Iterator[str]:
    for item in items:
        if isinstance(item, Group):
            yield from _group(item)
        elif isinstance(item, Text):
            yield _text(item)
        elif isinstance(item, Picture):
            yield _picture(item)
        else:
            yield _shape(item)


def _group(group: Group) -> Iterator[str]:
    moves = [
        f"translate({_number(group.at[0])} {_number(group.at[1])})" if any(group.at) else "",
        f"rotate({_number(group.turn)})" if group.turn else "",
        f"scale({group.scale:.6g})" if group.scale != 1 else "",
    ]
    attributes = _tags(group) | {"transform": " ".join(filter(None, moves)) or None}
    if group.layer is not None:
        attributes |= {"inkscape:groupmode": "layer", "inkscape:label": group.layer}
    if group.clip is not None:
        name, geometry = _geometry(group.clip)
        outline = _tag(name, geometry | {"clip-rule": "evenodd"}) + "/>"
        # Named after its shape, so that drawings on one page cannot take each other's clips.
        key = "clip-" + sha256(outline.encode()).hexdigest()[:10]
        yield f'<clipPath id="{key}">{outline}</clipPath>'
        attributes["clip-path"] = f"url(#{key})"
    yield _tag("g", attributes) + ">"
    yield from _elements(group.items)
    yield "</g>"


def _shape(shape: Shape) -> str:
    name, geometry = _geometry(shape)
    return _tag(name, _tags(shape) | geometry | _paint(shape)) + "/>"


def _geometry(shape: Shape) -> tuple[str, Attributes]:
    if isinstance(shape, Rect):
        return "rect", _frame(shape) | {"rx": shape.radius or None}
    if isinstance(shape, Circle):
        return "circle", {"cx": f"{shape.x:.2f}", "cy": f"{shape.y:.2f}", "r": shape.radius}
    if isinstance(shape, Polygon | Line):
        name = "polygon" if isinstance(shape, Polygon) else "polyline"
        return name, {"points": _points(shape.points)}
    steps = (letter + " ".join(map(_number, numbers)) for letter, numbers in shape.steps)
    return "path", {"d": "".join(steps), "fill-rule": "evenodd"}


def _paint(shape: Painted) -> Attributes:
    opacity = None if shape.opacity == 1 else shape.opacity
    paint: Attributes = {"fill": shape.fill or "none", "fill-opacity": opacity}
    if not shape.stroke:
        return paint
    return paint | {
        "stroke": shape.stroke,
        "stroke-width": f"{shape.stroke_width:.4g}",
        "stroke-dasharray": " ".join(map(_number, shape.dash)) or None,
        "stroke-linecap": "round" if shape.round_ends else None,
        "stroke-opacity": opacity,
    }


def _text(text: Text) -> str:
    font, letters = text.font, text.font.spelled(text.text)
    faces = faces_in_use(font, letters)
    # Editors ignore embedded fonts, and look for an installed one by its family and weight.
    installed = ("'" + re.sub(r"[^\w -]", "", face.family) + "'" for face in faces)
    # SVG counts the start and the end of a line in the direction of reading.
    backward = is_right_to_left(letters)
    anchor = OTHER_END[text.anchor] if backward else text.anchor
    attributes = _tags(text) | {
        "x": text.x,
        "y": text.y,
        "font-family": ", ".join([*(face.key for face in faces), *installed, "sans-serif"]),
        "font-size": f"{text.size:.4g}",
        "font-weight": "bold" if font.bold else None,
        "font-style": "italic" if font.italic else None,
        "text-anchor": None if anchor == "start" else anchor,
        "direction": "rtl" if backward else None,
        "letter-spacing": text.spacing or None,
        "fill": text.fill,
        "opacity": None if text.opacity == 1 else text.opacity,
    }
    if text.halo:
        halo = {"stroke": text.halo, "paint-order": "stroke"}
        attributes |= {**halo, "stroke-width": 2 * text.halo_width}
    return f"{_tag('text', attributes)}>{_escaped(letters)}</text>"


def _picture(picture: Picture) -> str:
    content: Attributes = {
        "preserveAspectRatio": "none",
        "opacity": None if picture.opacity == 1 else picture.opacity,
        "xlink:href": picture.bitmap.uri,
    }
    return _tag("image", _tags(picture) | _frame(picture) | content) + "/>"


def _frame(item: Rect | Picture) -> Attributes:
    return {"x": item.x, "y": item.y, "width": item.width, "height": item.height}


def _tags(item: Tagged) -> Attributes:
    return {"class": item.css_class, **{f"data-{key}": str(item.data[key]) for key in item.data}}


def _tag(name: str, attributes: Attributes) -> str:
    written = (
        f' {key}="{_escaped(value) if isinstance(value, str) else _number(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{''.join(written)}"


def _escaped(text: str) -> str:
    text = escape(_NOT_XML.sub("\ufffd", text), quote=False).replace('"', "&quot;")
    return text.replace("\n", "&#10;").replace("\r", "&#13;").replace("\t", "&#9;")


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in points)


def _number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")
