"""A map's print settings, made ready to draw with."""

from collections.abc import Mapping
from pathlib import Path

from mapkit.paper.drawing import Size
from mapkit.paper.fonts import font_paths, load_fonts
from mapkit.paper.printed_words import Wording, own_words
from mapkit.paper.settings import CARD_SIZES, PAPERS, Print
from mapkit.paper.theme.reading import load_theme

# What a page leaves free, for the printer's margins and the footer.
_SHEET_MARGIN, _FOOTER = 15.0, 9.5


class Style:
    def __init__(self, settings: Print, folder: Path, *word_folders: Path) -> None:
        """`folder` is the map's own; `word_folders` hold the family's words."""
        self.settings = settings
        self.folder = folder
        regular, bold = font_paths(settings.font, folder), font_paths(settings.bold_font, folder)
        self.fonts = load_fonts(regular, bold)
        self.words = Wording(settings.language, own_words(settings.words, folder), word_folders)
        self.theme = load_theme(settings.theme, folder)
        self.low_ink = self.theme.low_ink
        self.paper = _upright(settings.paper, PAPERS)
        self.sheet_margin = max(_SHEET_MARGIN, (settings.margin or 0) + _FOOTER)

    @property
    def paper_name(self) -> str:
        paper = self.settings.paper
        return paper.capitalize() if isinstance(paper, str) else f"{paper[0]:g} × {paper[1]:g} mm"

    @property
    def card_size(self) -> Size:
        """A card held upright: its shorter side, then its longer."""
        return _upright(self.settings.card_size, CARD_SIZES)

    @property
    def sheet_size(self) -> Size:
        """The room for a loose sheet, such as a score pad."""
        return self.paper[0] - 2 * self.sheet_margin, self.paper[1] - 2 * self.sheet_margin

    def color(self, name: str, default: str) -> str:
        """The designer's ink for a card colour or a part of the picture, or else `default`."""
        return self.settings.colors.get(name, default)


def _upright(size: str | Size, named: Mapping[str, Size]) -> Size:
    sides = named[size] if isinstance(size, str) else size
    return min(sides), max(sides)
