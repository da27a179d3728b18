"""What a family of games hands over to be printed.

A `content` is JSON that holds what matters to play and nothing of the looks. Two drafts are
compared by it, to print only what changed.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from mapkit.paper.drawing import Box, Drawing, Point, Size
from mapkit.paper.style import Style


@dataclass(frozen=True)
class Card:
    """A card, a tile or a token."""

    name: str
    front: Drawing
    content: Any
    copies: int = 1
    # A back of its own, in place of the deck's.
    back: Drawing | None = None
    # Whether its copies are a supply that lies face up by itself, as coins do.
    own_pile: bool = False
    # The index of the map's ticket that it shows.
    ticket: int | None = None


@dataclass(frozen=True)
class Deck:
    """Cards of one size, that of their drawings."""

    # Lower-case letters and hyphens; it names files, and `--deck` takes it.
    key: str
    title: str
    cards: Sequence[Card]
    back: Drawing | None = None
    # Whether it goes in a PDF of its own, because many players will not need to print it.
    apart: bool = False
    # Whether its size must match the board's, as for tiles and tokens.
    pieces: bool = False

    @property
    def count(self) -> int:
        return sum(card.copies for card in self.cards)

    def back_of(self, card: Card) -> Drawing | None:
        return card.back or self.back


@dataclass(frozen=True)
class Sheet:
    """A page that is used whole, such as a score pad. It fits in `Style.sheet_size`."""

    key: str
    title: str
    drawing: Drawing
    content: Any


@dataclass(frozen=True)
class Feature:
    """Something on the board that matters to play, and the room that it takes there."""

    box: Box
    content: Any


@dataclass(frozen=True)
class Space:
    """Where a piece lies on the board, and the way it points, in degrees clockwise from right."""

    at: Point
    angle: float


@dataclass(frozen=True)
class Piece:
    """Something that each player has, which is borrowed at a table and so is not printed."""

    name: str
    count: int
    shape: Literal["wagon", "house", "disc"]
    # Its length and width.
    size: Size


@dataclass(frozen=True)
class Board:
    drawing: Drawing
    features: Sequence[Feature]
    # What the designer should know about it, such as routes that overlap.
    warnings: Sequence[str] = ()
    spaces: Sequence[Space] = ()
    pieces: Sequence[Piece] = ()


@dataclass(frozen=True)
class Paragraph:
    text: str
    # A few words in bold that open it.
    lead: str = ""


@dataclass(frozen=True)
class Bullets:
    items: Sequence[str]
    numbered: bool = False


@dataclass(frozen=True)
class BookTable:
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Figure:
    """A drawing at its true size, or smaller where the page is narrower."""

    drawing: Drawing
    caption: str = ""


Block = Paragraph | Bullets | BookTable | Figure


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Block]
    # The topics of the ruleset's own `rulebook` paragraphs that close this section.
    topics: Sequence[str] = ()


@dataclass(frozen=True)
class Rulebook:
    """The family's own rules. Variants, the map's notes and the credits are added to them."""

    subtitle: str
    sections: Sequence[Section]
    # Credits that the family owes, such as for coast data.
    credits: Sequence[str] = ()


class Printer(Protocol):
    """Draws one map under the rules in force. Each method is called once at most."""

    @property
    def style(self) -> Style: ...

    def decks(self) -> Sequence[Deck]: ...

    def sheets(self) -> Sequence[Sheet]: ...

    def score_pad(self) -> Sheet | None: ...

    def board(self) -> Board | None: ...

    def rulebook(self) -> Rulebook: ...
