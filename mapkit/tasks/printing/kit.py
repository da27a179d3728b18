"""Every printable of a map, under the names that a build gives them, and the page that shows it."""

import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from mapkit.compiled import runs_interpreted
from mapkit.documents.findings.finding import Finding
from mapkit.paper.card_pictures import back_name, front_names
from mapkit.paper.components import Board, Deck
from mapkit.paper.tabletop.saved_object import SAVED_OBJECT
from mapkit.paper.web import web_page
from mapkit.play.playtest import Playtest
from mapkit.tasks.printing.board_files import board_files, board_tiling
from mapkit.tasks.printing.card_files import cards_files, cards_pdf, decks_by_file
from mapkit.tasks.printing.output_files import Rendered
from mapkit.tasks.printing.print_and_play import print_and_play_files
from mapkit.tasks.printing.printables import Printables
from mapkit.tasks.printing.rulebook_files import rulebook_files
from mapkit.tasks.printing.sheet_files import feedback_files, score_pad_files
from mapkit.tasks.printing.tts_files import tts_files, version_of

_PICTURES, _TABLETOP, _COVER = "cards", "tts", "cover.jpg"


@dataclass(frozen=True)
class Link:
    file: str
    about: str


@dataclass(frozen=True)
class Offer:
    """A part of the game, with the forms that it comes in."""

    title: str
    about: str
    links: Sequence[Link]


@dataclass(frozen=True)
class Gallery:
    deck: Deck
    # The file and the caption of each different card, and then of the back.
    pictures: Sequence[Link]


class Kit:
    def __init__(self, printables: Printables) -> None:
        self.printables = printables
        self.say = printables.style.words
        self.files: dict[str, bytes] = {}
        self.notes = list(printables.board.warnings) if printables.board else []
        self.notes += printables.picture_notes(on_board=True, on_cards=True)
        self.galleries = [self._gallery(deck) for deck in printables.decks]
        self.sheets = printables.sheets
        self.offers = [self._board(printables.board)] if printables.board else []
        self.notes += printables.picture_notes(on_board=True, on_cards=True)
        self.offers.append(self._rulebook())
        # With all of that drawn, what is left is mostly pixels, which threads can share. The
        # board's own picture came first, since it may need as much memory as all the rest.
        with ThreadPoolExecutor() as pool:
            pictures = pool.submit(cards_files, printables, Path(_PICTURES), "")
            online = pool.submit(tts_files, printables, Path(_TABLETOP), "", url="")
            self.offers[-1:-1] = self._cards()
            self.offers.append(self._extras())
        self._add(pictures.result())
        self._add(online.result())
        if printables.cover:
            self.files[_COVER] = printables.cover.data

    def index(self, findings: Sequence[Finding], playtests: Sequence[Playtest]) -> str:
        printables = self.printables
        return web_page(
            "index.html",
            printables.imprint,
            players=printables.loaded.player_counts,
            variants=printables.loaded.variants,
            cover=_COVER if printables.cover else None,
            offers=self.offers,
            galleries=self.galleries,
            bleed=printables.style.settings.bleed,
            saved_file=f"{_TABLETOP}/{SAVED_OBJECT}",
            saved_object=json.loads(self.files[f"{_TABLETOP}/{SAVED_OBJECT}"]),
            saved_versions={
                Path(name).name: version_of(content, printables.imprint)
                for name, content in self.files.items()
                if name.startswith(f"{_TABLETOP}/")
            },
            findings=findings,
            notes=self.notes,
            playtests=playtests,
            interpreted=runs_interpreted(printables.loaded.family.name),
        )

    def _add(self, rendered: Rendered) -> None:
        self.files |= {path.as_posix(): content for path, content in rendered.files.items()}

    def _board(self, board: Board) -> Offer:
        say, style = self.say, self.printables.style
        sheets = len(board_tiling(self.printables, board).tiles)
        tiled = say("kit.tiled", count=sheets, paper=style.paper_name)
        links = [
            Link("board-tiled.pdf", tiled),
            Link("board.pdf", say("kit.one_sheet")),
            Link("board.svg", say("kit.editable")),
            Link("board.png", say("kit.picture")),
        ]
        for link in links:
            path = Path(link.file)
            self._add(board_files(self.printables, path, path.suffix, tiled=link is links[0]))
        width, height = (f"{side:g}" for side in board.drawing.size)
        return Offer(say("kit.board"), say("kit.board_size", width=width, height=height), links)

    def _cards(self) -> list[Offer]:
        say, imprint = self.say, self.printables.imprint
        settings = imprint.style.settings
        prints = [("", say("kit.on_paper", paper=imprint.style.paper_name), imprint)]
        if settings.backs == "none":
            prints.append(("-two-sided", say("kit.two_sided"), imprint.with_backs("long-edge")))
        offers = []
        for key, decks in decks_by_file(self.printables.decks).items():
            sheets = [] if key else self.sheets
            if not decks and not sheets:
                continue
            links = []
            for ending, about, form in prints:
                links.append(Link(f"cards{'-' * bool(key)}{key}{ending}.pdf", about))
                self.files[links[-1].file] = cards_pdf(decks, sheets, form)
            about = say("kit.card_count", count=sum(deck.count for deck in decks))
            about = " · ".join([about, *(sheet.title for sheet in sheets)])
            offers.append(Offer(decks[0].title if key else say("kit.cards"), about, links))
        return offers

    def _rulebook(self) -> Offer:
        paper = self.printables.style.paper_name
        links = [
            Link("rulebook.pdf", self.say("kit.on_paper", paper=paper)),
            Link("rulebook.html", self.say("kit.on_screen")),
        ]
        for path in (Path(link.file) for link in links):
            self._add(rulebook_files(self.printables, path, path.suffix))
        return Offer(self.say("kit.rulebook"), self.say("kit.rulebook_about"), links)

    def _extras(self) -> Offer:
        links = []
        for name, render in (
            ("print-and-play", print_and_play_files),
            *([("score-pad", score_pad_files)] if self.printables.score_pad else []),
            ("feedback", feedback_files),
        ):
            links.append(Link(f"{name}.pdf", self.say(f"kit.{name}")))
            self._add(render(self.printables, Path(links[-1].file), ".pdf"))
        return Offer(self.say("kit.extras"), self.say("kit.extras_about"), links)

    def _gallery(self, deck: Deck) -> Gallery:
        pictures = [
            Link(f"{_PICTURES}/{names[0]}", card.name + f" × {card.copies}" * (card.copies > 1))
            for card, names in front_names(deck)
        ]
        if deck.back is not None:
            pictures.append(Link(f"{_PICTURES}/{back_name(deck.key)}", self.say("kit.back")))
        return Gallery(deck, pictures)
