"""A theme, when all that it extends has been merged into it."""

from typing import Annotated, Literal

from pydantic import Field

from mapkit.documents import limits
from mapkit.documents.model import Model
from mapkit.paper.settings import Color, FilePath

Manner = Literal["poster", "engraved", "diagram"]
Inks = Annotated[list[Color], Field(min_length=1, max_length=limits.THEME_INKS)]


class CardColors(Model):
    red: Color
    """Red cards and spaces."""
    orange: Color
    """Orange cards and spaces."""
    yellow: Color
    """Yellow cards and spaces."""
    green: Color
    """Green cards and spaces."""
    blue: Color
    """Blue cards and spaces."""
    purple: Color
    """Purple cards and spaces."""
    white: Color
    """White cards and spaces."""
    black: Color
    """Black cards and spaces."""
    pink: Color
    """Pink cards and spaces."""
    brown: Color
    """Brown cards and spaces."""
    gray: Color
    """The spaces that take any one colour."""


class ThemeColors(CardColors):
    ink: Color
    """Names and outlines on the board."""
    land: Color
    """The land."""
    water: Color
    """Seas, lakes and rivers."""
    frame: Color
    """The score track's ground, and the title's."""
    paper: Color
    """The legend, the inside of cities, and the halo around names."""
    trim: Color
    """Lines on the frame and the title."""
    gold: Color
    """Every fifth stop of the score track, and other highlights."""
    accent: Color
    """Cities, borders, headings on the board, and every tenth stop of the score track."""
    abroad: Color
    """Border ends, and their countries' names."""
    lowland: Color
    """The tint of the land toward its coast."""
    woods: Color
    """Trees."""
    fields: Color
    """Hills and fields."""
    card_ink: Color
    """Text on the cards."""
    card_paper: Color
    """The cards' ground."""
    card_trim: Color
    """Seals, and lines on the backs."""
    tickets: Color
    """The frame and the back of the regular tickets."""
    bonus: Color
    """The frame and the back of the bonus cards."""
    rules: Color
    """The frame and the back of the rules cards."""
    trains: Color
    """The back of the train cards."""
    locomotive: Color
    """The engine on the locomotive card."""
    start: Color
    """Where a ticket's journey starts."""
    goal: Color
    """Where it ends, and warnings on the cards."""
    book_ink: Color
    """The rulebook's text."""
    book_banner: Color
    """The ground of the rulebook's title."""
    book_trim: Color
    """The line under that title."""
    book_headings: Color
    """The rulebook's headings and bullets."""
    book_lines: Color
    """The lines under headings and in tables."""
    book_shade: Color
    """The heads of tables."""
    book_page: Color
    """The ground of the rulebook's web page and of the kit's."""


class Series(Model):
    bonus_lines: Inks
    """Bonus lines that have no colour of their own."""
    districts: Inks
    """Districts."""
    specials: Inks
    """The dashed outlines of special costs."""
    countries: Inks
    """Washes that tell neighbouring countries apart."""
    ticket_decks: Inks
    """Ticket decks other than the regular one."""


class ThemeFonts(Model):
    regular: FilePath | None = None
    """For running text."""
    bold: FilePath | None = None
    """For names."""
    italic: FilePath | None = None
    """For captions."""
    black: FilePath | None = None
    """For titles and large numbers."""


class TileColors(Model):
    paper: Color
    """Cards and panels."""
    land: Color
    """Lawns."""
    street: Color
    """Streets."""
    frame: Color
    """The board's border, and the backs."""


class ColumnColors(Model):
    ink: Color
    """Text."""
    paper: Color
    """The cards' ground."""
    frame: Color
    """Frames and backs."""
    money: Color
    """Banknotes."""


class Theme(Model):
    colors: ThemeColors
    """Inks as #rrggbb, by card colour or by part."""
    series: Series
    """Lists of inks, which are used in turn."""
    fonts: ThemeFonts = Field(default_factory=ThemeFonts)
    """Font files, relative to the theme file."""
    low_ink: bool
    """Whether to leave the cards' grounds white, and to leave out shadows: true or false."""
    texture: Literal["none", "old-paper"] | FilePath
    """What shows through the board and the cards: none, old-paper, or a picture of your own."""
    texture_strength: Annotated[float, Field(ge=0, le=1)]
    """How strongly the texture shows, from 0 to 1."""
    frame: Manner
    """How the score track is drawn."""
    water: Manner | Literal["plain"]
    """How water and coasts are drawn."""
    cities: Manner
    """How cities are drawn."""
    spaces: Manner
    """How train spaces and the rails under them are drawn."""
    panels: Manner
    """How the title, the legend and the compass are drawn."""
    ornaments: Literal["poster", "engraved", "none"]
    """What fills the empty parts of the board."""
    cards: Manner
    """How the cards' frames, pictures and backs are drawn."""
    vehicles: Literal["steam", "trams"]
    """What runs on the cards, and stands for a locomotive: steam or trams."""
    rulebook: Manner
    """How the rulebook's title and headings are set."""
    tiles: TileColors
    """Inks for tile-laying games."""
    columns: ColumnColors
    """Inks for card games with columns."""
