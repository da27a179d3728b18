"""A map's print settings, made ready to draw with."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from mapkit.paper.drawing import Box, Picture, Size
from mapkit.paper.faces import read_face
from mapkit.paper.fonts import Font, Fonts, font_paths, load_fonts
from mapkit.paper.pictures import cropped_picture
from mapkit.paper.printed_words import Wording, own_words
from mapkit.paper.settings import CARD_SIZES, PAPERS, Print
from mapkit.paper.theme.model import Theme
from mapkit.paper.theme.reading import load_theme

# What a page leaves free, for the printer's margins and the footer.
_SHEET_MARGIN, _FOOTER = 15.0, 9.5


class Style:
    def __init__(self, settings: Print, folder: Path, *word_folders: Path) -> None:
        """`folder` is the map's own; `word_folders` hold the family's words."""
        self.settings = settings
        self.folder = folder
        regular, bold = font_paths(settings.font, folder), font_paths(settings.bold_font, folder)
        self.theme = load_theme(settings.theme, folder)
        self.fonts = _in_theme(load_fonts(regular, bold), self.theme, bool(regular), bool(bold))
        self.words = Wording(settings.language, own_words(settings.words, folder), word_folders)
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

    def file(self, name: str) -> Path:
        """A file that the map names."""
        return self.folder / name.replace("\\", "/")

    def picture(self, name: str, box: Box) -> Picture:
        """One of the designer's pictures, cropped to fill a box that is measured in mm."""
        bitmap = cropped_picture(self.file(name), box.width, box.height)
        return Picture(box.x, box.y, box.width, box.height, bitmap, css_class="picture")


def _in_theme(fonts: Fonts, theme: Theme, has_font: bool, has_bold: bool) -> Fonts:
    """The theme's faces come before the shipped ones, but give way to those that the map names."""
    own = {
        role: [read_face(Path(file))]
        for role, file in theme.fonts
        if file and not has_font and not (has_bold and role in ("bold", "black"))
    }
    return replace(fonts, **{r: Font(face).then(getattr(fonts, r)) for r, face in own.items()})


def _upright(size: str | Size, named: Mapping[str, Size]) -> Size:
    sides = named[size] if isinstance(size, str) else size
    return min(sides), max(sides)
