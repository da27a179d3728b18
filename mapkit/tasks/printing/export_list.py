"""The one list of exports, which the command, the studio's downloads and the API follow."""

from collections.abc import Sequence
from typing import NamedTuple

CARD_DPI, BOARD_DPI = 300, 150
SHOP_NAMES = {"gamecrafter": "The Game Crafter", "makeplayingcards": "MakePlayingCards"}


class Option(NamedTuple):
    """A flag of an export, which its function takes as the keyword `key`."""

    key: str
    flag: str
    about: str
    metavar: str | None = None
    # A text, a switch, a text that can be repeated, a whole number in a range, or a choice.
    takes: type[str | bool | list[str]] | range | tuple[str, ...] = str


class Download(NamedTuple):
    key: str
    label: str
    # No ending means a folder, which is zipped.
    ending: str = ""
    tiled: bool = False
    shop: str | None = None


class Export(NamedTuple):
    about: str
    # The help for -o, and the endings that it takes; no ending means a folder.
    output: str
    endings: Sequence[str]
    # The "module:function" that renders it, imported only when it is used. The module is in this
    # package, or with ".." before it, beside this package.
    # With none, it is the family's tables.
    function: str | None
    # Its own options, and by name the groups of flags that override print settings.
    options: Sequence[Option | str]
    # Its heading in the studio, and the forms that are offered there.
    group: str
    downloads: Sequence[Download]
    # Whether it works on a draft, which still has errors.
    draft: bool = False
    route_maps_only: bool = False
    # If not, its function takes the map in place of the printables, and needs no font.
    draws: bool = True

    @property
    def keywords(self) -> list[str]:
        return [option.key for option in self.options if isinstance(option, Option)]


def _dpi(usual: int) -> Option:
    about = f"The resolution of a PNG.  [default: {usual}]"
    return Option("dpi", "--dpi", about, "N", range(10, 2401))


def _for_shops(what: str, ending: str = "") -> list[Download]:
    return [
        Download(f"{what}-{shop}", f"For {name}", ending, shop=shop)
        for shop, name in SHOP_NAMES.items()
    ]


_SHOP = Option("shop", "--shop", "PNG files as this print shop asks.", takes=tuple(SHOP_NAMES))
_SINCE = Option(
    "since", "--since", "Only what changed since this map, which may be a git REV:PATH.", "OLD"
)
_DECKS = Option("decks", "--deck", "Only this deck. Repeatable.", "NAME", list)
_TILED = Option("tiled", "--tiled", "Split a PDF over sheets. --paper implies this.", takes=bool)
_LANGUAGE = Option("language", "--language", "The language to translate into.", "CODE")
_URL = Option("url", "--url", "Where the files will be hosted.  [default: this computer]")

EXPORTS = {
    "cards": Export(
        about="Cards and pieces, on sheets to cut or as one picture each.",
        output="A .pdf file, or a folder for one PNG a card.",
        endings=(".pdf", ".png", ""),
        function="card_files:cards_files",
        options=(
            *("paper", "cut_marks", "card_size", "sheet", "look"),
            *(_DECKS, _SHOP, _SINCE, _dpi(CARD_DPI)),
        ),
        group="Cards",
        downloads=(
            Download("cards", "PDF sheets", ".pdf"),
            Download("card-pictures", "One PNG a card"),
            *_for_shops("cards"),
        ),
    ),
    "board": Export(
        about="The board, whole or tiled on sheets to glue together.",
        output="A .svg, .png or .pdf file.",
        endings=(".svg", ".png", ".pdf"),
        function="board_files:board_files",
        options=(
            *(_TILED, "paper", "overlap", "cut_marks", "board_alone", "look"),
            *(_SHOP, _SINCE, _dpi(BOARD_DPI)),
        ),
        group="Board",
        downloads=(
            Download("board-tiled", "PDF, in sheets", ".pdf", tiled=True),
            Download("board", "PDF, in one piece", ".pdf"),
            Download("board-picture", "PNG", ".png"),
            Download("board-layers", "SVG", ".svg"),
            *_for_shops("board", ".png"),
        ),
        draft=True,
    ),
    "rulebook": Export(
        about="A rulebook, written from the rules in force.",
        output="A .pdf or .html file.",
        endings=(".pdf", ".html"),
        function="rulebook_files:rulebook_files",
        options=("paper", "look"),
        group="Rulebook",
        downloads=(
            Download("rulebook", "PDF", ".pdf"),
            Download("rulebook-page", "Web page", ".html"),
        ),
    ),
    "score-pad": Export(
        about="A page of score sheets, with a line for each way to score.",
        output="A .pdf file.",
        endings=(".pdf",),
        function="sheet_files:score_pad_files",
        options=("paper", "look"),
        group="At the table",
        downloads=(Download("score-pad", "Score pad", ".pdf"),),
    ),
    "feedback": Export(
        about="A sheet of questions for playtesters.",
        output="A .pdf file.",
        endings=(".pdf",),
        function="sheet_files:feedback_files",
        options=("paper", "look"),
        group="At the table",
        downloads=(Download("feedback", "Feedback sheet", ".pdf"),),
    ),
    "print-and-play": Export(
        about="The whole game as one PDF, small enough to post.",
        output="A .pdf file.",
        endings=(".pdf",),
        function="print_and_play:print_and_play_files",
        options=("paper", "overlap", "cut_marks", "card_size", "sheet", "board", "look"),
        group="Everything",
        downloads=(Download("print-and-play", "The game as one PDF", ".pdf"),),
    ),
    "tts": Export(
        about="A saved object for Tabletop Simulator, with its pictures, pieces and rules.",
        output="A folder.",
        endings=("", ".json"),
        function="tts_files:tts_files",
        options=(_URL, "card_size", "look"),
        group="Online play",
        downloads=(Download("tts", "Tabletop Simulator"),),
    ),
    "web": Export(
        about="A folder for any web host, where friends play the map in a browser.",
        output="A folder.",
        endings=("",),
        function="..web_game.site:site_files",
        options=(
            Option("runtime", "--runtime", "Copy Pyodide in from this folder.", "DIR"),
            Option("kit", "--kit", "Link to the print kit at this address.", "URL"),
        ),
        group="Online play",
        downloads=(Download("web", "Web game"),),
        route_maps_only=True,
    ),
    "words": Export(
        about='Every text that the map prints, to translate and to name in "print.words".',
        output="A .json file.",
        endings=(".json",),
        function="word_files:word_files",
        options=(_LANGUAGE,),
        group="Translation",
        downloads=(Download("words", "Words to translate", ".json"),),
        draft=True,
        draws=False,
    ),
    "tables": Export(
        about="Spreadsheets that import back to the same map.",
        output="A .xlsx, .csv or .tsv file, or a folder for one CSV file a table.",
        endings=(".xlsx", ".csv", ".tsv", ""),
        function=None,
        options=(),
        group="Tables",
        downloads=(
            Download("tables", "Excel workbook", ".xlsx"),
            Download("tables-csv", "CSV files"),
        ),
        draft=True,
        route_maps_only=True,
    ),
}
