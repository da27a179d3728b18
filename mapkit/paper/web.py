"""Fills the HTML templates. Every value is escaped, unless a template marks it as safe."""

from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined

from mapkit.paper.colors import is_light
from mapkit.paper.margins import Imprint
from mapkit.paper.svg import to_svg
from mapkit.paper.webfonts import page_fonts

# Stands for the fonts until the letters of the page are known. Escaped text cannot hold it.
_FONTS = "<page-fonts>"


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
    style = imprint.style
    inks = style.theme.colors
    # The pages' heads are lettered in a pale ink.
    values["dark"] = inks.book_ink if is_light(inks.book_banner) else inks.book_banner
    page = environment.get_template(template).render(
        imprint=imprint, style=style, say=style.words, page_fonts=_FONTS, **values
    )
    return page.replace(_FONTS, page_fonts(style.fonts.regular, style.fonts.bold, set(page)), 1)
