"""The part of a map's `print` object that every family of games has."""

from typing import Annotated, Literal

from pydantic import Field

from mapkit.documents import limits
from mapkit.documents.model import Model, Name, Words

PAPERS = {
    "a4": (210.0, 297.0),
    "a3": (297.0, 420.0),
    "a2": (420.0, 594.0),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}
CARD_SIZES = {"mini": (44.0, 68.0), "poker": (63.5, 88.9), "bridge": (57.15, 88.9)}

Color = Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")]
FilePath = Annotated[str, Field(min_length=1, max_length=1000)]
_THEMES = {"patternErrorMessage": "use color, low-ink, atlas, metro, or a file that ends in .json"}
ThemePath = Annotated[
    FilePath, Field(pattern=r"\.[jJ][sS][oO][nN]$", json_schema_extra={**_THEMES})
]
FontFiles = FilePath | Annotated[list[FilePath], Field(min_length=1, max_length=limits.FONTS)]
CardSide = Annotated[float, Field(ge=20, le=280)]
PaperSide = Annotated[float, Field(ge=100, le=2000)]
FoldPlaces = Annotated[list[Annotated[float, Field(ge=0, le=5000)]], Field(max_length=9)]
Folds = Annotated[int, Field(ge=0, le=9)] | FoldPlaces
Drift = Annotated[float, Field(ge=-10, le=10)]


class Print(Model):
    """How the board, the cards and the rulebook are printed."""

    paper: Literal["a4", "a3", "a2", "letter", "legal", "tabloid"] | tuple[PaperSide, PaperSide] = (
        "a4"
    )
    """The paper for cards, the tiled board and the rulebook: a name, or [width, height] in mm."""
    margin: Annotated[float, Field(ge=0, le=30)] | None = None
    """How much of each edge of the paper stays blank, in mm. Without it, cards keep 6 mm away."""
    cut_marks: bool = True
    """Whether sheets of cards and of the tiled board show where to cut."""
    language: Annotated[str, Field(pattern="^[a-z]{2,3}(-[A-Za-z0-9]{2,8})?$")] = "en"
    """The printed language: en, sv, de, fr, da, or one that "words" translates into."""
    words: dict[str, Annotated[str, Field(max_length=limits.PHRASE)]] | FilePath = Field(
        default_factory=dict
    )
    """Printed words to use in place of the shipped ones, by key; or the path of a file of them."""
    font: FontFiles | None = None
    """A .ttf, .otf or .ttc file, relative to the map; or a list, tried in order for each letter."""
    bold_font: FontFiles | None = None
    """The same, for names, titles and numbers."""
    theme: Literal["color", "low-ink", "atlas", "metro"] | ThemePath = "color"
    """color, low-ink, atlas, metro, or the path of a theme file, relative to the map."""
    card_backs: FilePath | Annotated[dict[Name, FilePath], Field(max_length=100)] | None = None
    """A picture, relative to the map, for every card's back; or one for each deck, by name."""
    colors: dict[Name, Color] = Field(default_factory=dict)
    """Inks as #rrggbb, by the name of a card colour or of a part such as land or water."""
    card_size: Literal["mini", "poker", "bridge"] | tuple[CardSide, CardSide] = "mini"
    """mini (44 by 68 mm), poker, bridge, or [width, height] in mm."""
    bleed: Annotated[float, Field(ge=0, le=10)] = 0
    """How far each card's picture reaches past its cut line, in mm."""
    backs: Literal["none", "long-edge", "short-edge", "fold"] = "none"
    """Card backs: none, on the reverse of a sheet turned on that edge, or across a fold."""
    back_offset: tuple[Drift, Drift] = (0, 0)
    """Moves the pages of backs by [right, down] in mm, for a printer that drifts."""
    overlap: Annotated[float, Field(ge=0, le=50)] = 10
    """How far neighbouring sheets of a tiled board overlap, in mm."""
    board_bleed: Annotated[float, Field(ge=0, le=30)] = 0
    """How far the board's border reaches past its edge, in mm."""
    folds: tuple[Folds, Folds] = (0, 0)
    """The board's [upright, level] folds: how many, or a list of their mm from the left or top."""
    credits: Words | list[str] | None = None
    """Who made the map and its pictures. Printed in the rulebook."""

    def fold_places(self, board: tuple[float, float]) -> list[list[float]]:
        """The x of each upright fold of a board, and the y of each level one."""
        return [
            [side * (n + 1) / (folds + 1) for n in range(folds)]
            if isinstance(folds, int)
            else [at for at in folds if 0 < at < side]
            for side, folds in zip(board, self.folds, strict=True)
        ]
