"""Fills the HTML templates. Every value is escaped, unless a template marks it as safe."""

from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined

from mapkit.paper.margins import Imprint
from mapkit.paper.svg import to_svg
from mapkit.paper.webfonts import font_face


def web_page(template: str, imprint: Imprint, /, **values: object) -> str:
    environment = Environment(
        loader=PackageLoader("mapkit.paper"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["svg"] = partial(to_svg, embed_fonts=False)
    environment.filters["kind"] = lambda block: type(block).__name__
    environment.filters["font_face"] = font_face
    style = imprint.style
    page = environment.get_template(template)
    return page.render(imprint=imprint, style=style, say=style.words, **values)
