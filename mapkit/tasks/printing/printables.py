"""One map's printables, of whatever family, each drawn once and then put in any form."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from hashlib import sha256
from typing import Any

from mapkit.documents.model import Words
from mapkit.maps.family import Loaded
from mapkit.paper.board_edges import names_on_folds
from mapkit.paper.coarse_pictures import ON_THE_BOARD, coarse_pictures
from mapkit.paper.colors import INK
from mapkit.paper.components import Board, Deck, Paragraph, Rulebook, Section, Sheet
from mapkit.paper.drawing import WHITE, Drawing, Group, Point, Text
from mapkit.paper.margins import Imprint
from mapkit.paper.own_backs import unused_backs, with_own_back
from mapkit.paper.pictures import Bitmap, as_jpeg
from mapkit.paper.png import dpi_for, to_images
from mapkit.paper.printed_words import readings
from mapkit.paper.settings import Print

_FINGERPRINT_DIGITS = 6
_COVER_PIXELS = 1600
_NOT_PLAYED = {"ruleset", "rules", "notes", "ignore", "fixed", "rulebook"}
_ON_CARDS_ALONE = {"image", "text", "train_cards"}
_CREDIT = "credit"


def fingerprint(loaded: Loaded[Any, Any]) -> str:
    """Changes with the game and its board, and not with notes, paper or the file's form."""
    looks = {"print": set(Print.model_fields)}
    map = loaded.map.model_dump(mode="json", exclude_defaults=True, exclude=looks)
    rules = [r.model_dump(mode="json", exclude_defaults=True) for r in loaded.rules.values()]
    text = json.dumps(_played([map, rules]), sort_keys=True)
    return sha256(text.encode()).hexdigest()[:_FINGERPRINT_DIGITS]


def _played(data: Any) -> Any:
    if isinstance(data, dict):
        kept = {
            key: value for key, value in data.items() if key not in _NOT_PLAYED | _ON_CARDS_ALONE
        }
        return {key: _played(value) for key, value in kept.items() if value != {}}
    return [_played(entry) for entry in data] if isinstance(data, list) else data


class Printables:
    def __init__(self, loaded: Loaded[Any, Any]) -> None:
        self.loaded = loaded
        self._printer = loaded.family.printer(loaded)
        self.style = self._printer.style
        self.imprint = Imprint(self.style, loaded.map.name, fingerprint(loaded))

    def with_settings(self, **settings: Any) -> "Printables":
        map = self.loaded.map
        changed = map.model_copy(update={"print": map.print.model_copy(update=settings)})
        return Printables(replace(self.loaded, map=changed))

    @cached_property
    def decks(self) -> list[Deck]:
        decks = (replace(d, cards=[c for c in d.cards if c.copies]) for d in self._printer.decks())
        return [with_own_back(deck, self.style) for deck in decks if deck.cards]

    def picture_notes(self, *, on_board: bool, on_cards: bool) -> list[str]:
        """What the designer should be told of their own pictures."""
        loaded, settings = self.loaded, self.style.settings
        notes = [
            fault.message
            for fault in coarse_pictures(loaded.source.data, settings, loaded.folder)
            if (on_board if fault.path[1] in ON_THE_BOARD else on_cards)
        ]
        if on_cards and settings.card_backs:
            notes += unused_backs(self.decks, self.style)
        return list(dict.fromkeys(notes))

    @cached_property
    def sheets(self) -> Sequence[Sheet]:
        return self._printer.sheets()

    @cached_property
    def board(self) -> Board | None:
        board = self._printer.board()
        if board is None:
            return None
        on_folds = names_on_folds(board.drawing, self.style.settings)
        return replace(board, warnings=[*board.warnings, *on_folds])

    @cached_property
    def score_pad(self) -> Sheet | None:
        return self._printer.score_pad()

    def stamped(self, board: Board, inset: Point = (2.5, 0.9)) -> Drawing:
        """The board as one sheet, which has no margin, so the fingerprint goes on its edge."""
        drawing, font = board.drawing, self.style.fonts.regular
        corner = (drawing.width - inset[0], drawing.height - inset[1])
        mark = Text(*corner, self.imprint.fingerprint, font, 2.2, INK, "end", WHITE, 0.3)
        items = [*drawing.items, Group([mark], layer="Fingerprint")]
        return replace(drawing, items=items, title=drawing.title or self.imprint.name)

    @cached_property
    def cover(self) -> Bitmap | None:
        if self.board is None:
            return None
        (image,) = to_images([self.board.drawing], dpi_for(self.board.drawing, _COVER_PIXELS))
        return as_jpeg(image)

    @cached_property
    def rulebook(self) -> Rulebook:
        """The family's rules, with all that the ruleset and the map have to say for themselves."""
        book, say = self._printer.rulebook(), self.style.words
        placed = {_CREDIT, *(topic for section in book.sections for topic in section.topics)}
        all_topics = (topic for rules in self.loaded.rules.values() for topic in rules.rulebook)
        others = [topic for topic in dict.fromkeys(all_topics) if topic not in placed]
        notes = [*self._topics(others), *self._paragraphs(self.loaded.map.notes)]
        credits = [
            *self._topics([_CREDIT]),
            *self._paragraphs(self.style.settings.credits),
            *self._paragraphs([*book.credits, say("book.made_with")]),
        ]
        sections = [
            *(replace(s, blocks=[*s.blocks, *self._topics(s.topics)]) for s in book.sections),
            Section(say("book.variants"), self._variants()),
            Section(say("book.notes"), notes),
            Section(say("book.credits"), credits),
        ]
        return replace(book, sections=[section for section in sections if section.blocks])

    def _topics(self, topics: Sequence[str]) -> list[Paragraph]:
        say, paragraphs = self.style.words, []
        for topic in topics:
            counts = readings(self.loaded.rules, partial(self._topic, topic))
            title = say(f"book.{topic}") if topic in ("first_player", "borrow") else ""
            for text, players_at in counts.items():
                some = len(players_at) < len(self.loaded.rules)
                when = say.players(players_at) if some else ""
                paragraphs.append(Paragraph(text, ", ".join(filter(None, [title, when]))))
        return paragraphs

    def _topic(self, topic: str, rules: Any) -> str | None:
        return self.style.words.own(rules.rulebook.get(topic, "")).strip() or None

    def _paragraphs(self, words: Words | list[str] | None) -> list[Paragraph]:
        texts = words if isinstance(words, list) else [self.style.words.own(words or "")]
        return [Paragraph(text.strip()) for text in texts if text.strip()]

    def _variants(self) -> list[Paragraph]:
        say, chosen = self.style.words, self.loaded.variants
        paragraphs = [
            Paragraph(say.own(description), name)
            for name, description in self.loaded.offered_variants.items()
            if description
        ]
        if chosen:
            text = say("book.variants_in_force", count=len(chosen), names=say.join(chosen))
            paragraphs.insert(0, Paragraph(text))
        return paragraphs
