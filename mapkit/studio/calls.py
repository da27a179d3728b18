"""The calls that the page makes. Each public method is POST /TOKEN/api/NAME."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any

from pydantic import BaseModel, Field

from mapkit.documents import limits
from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.json.values import Json, Steps, put_or_drop
from mapkit.documents.model import Name
from mapkit.games.routes.face.edit import edited
from mapkit.games.routes.face.forms import forms, new_map
from mapkit.maps.drawable_part import DrawablePart
from mapkit.maps.family import FAMILIES, Loaded, family_named
from mapkit.maps.schemas import map_schema
from mapkit.maps.simulate import Plan
from mapkit.paper.theme.reading import shipped_themes
from mapkit.studio import card_previews, design_tools, downloads, playtesting, uploads
from mapkit.studio.document import with_line_ends
from mapkit.studio.jobs import Work
from mapkit.studio.parsed_map import ParsedMap
from mapkit.studio.pictures import with_background, with_photo
from mapkit.studio.session import Session
from mapkit.studio.state import pulse_of, state_of
from mapkit.studio.uploads import Hints, Town, Upload
from mapkit.tasks.printing.printables import fingerprint
from mapkit.tasks.web_game.page_data import art_of, rules_of
from mapkit.tasks.web_game.session import Seat

# A call for a job's status waits this long for it to end, so that short ones answer at once.
_SECONDS_TO_WAIT = 0.2
# Text that can be saved: the length makes pydantic refuse half of a surrogate pair.
Text = Annotated[str, Field(max_length=limits.FILE_BYTES)]
Games = Annotated[int, Field(ge=1, le=1_000_000)]


class _Setting(BaseModel):
    path: Annotated[Steps, Field(min_length=1)]
    value: Any = None


class Calls:
    def __init__(self, session: Session) -> None:
        self._session = session

    def state(self) -> Json:
        if self._session.document:
            self._session.parsed(afresh=True)
        return state_of(self._session)

    def pulse(self) -> Json:
        return pulse_of(self._session)

    def forms(self) -> Json:
        prints = {name: map_schema(family_named(name))["properties"]["print"] for name in FAMILIES}
        return forms() | {"print": prints, "themes": list(shipped_themes())}

    def board(self, exact: bool = False) -> Json:
        return self._session.board.whole(self._drawn(), exact=exact)

    def network(self, shown: str | None = None) -> Json:
        """The part of a route map's board that follows an edit at once."""
        self._session.parsed().with_editor()
        return self._session.board.network(self._drawn(), shown)

    def cards(self, deck: str | None = None, page: Annotated[int, Field(ge=0)] = 0) -> Json:
        return card_previews.deck_page(self._session.parsed().decks, deck, page)

    def ticket_card(self, index: int) -> Json:
        return card_previews.ticket_card(self._session.parsed().decks, index)

    def theme_sample(self, theme: str) -> Json:
        return card_previews.theme_sample(self._session.parsed().whole(), theme)

    def open(self, example: str | None = None, place: str | None = None) -> Json:
        """An example, one of the maps on offer, or with neither the page that offers them."""
        with self._session.lock:
            self._session.close()
            if example is not None:
                self._session.open_example(example)
            elif place is not None:
                self._session.open_offered(place)
            return state_of(self._session)

    def create(self, name: Name, data: Json | None = None) -> Json:
        with self._session.lock:
            self._session.close()
            self._session.open_new(new_map(name, data))
            return state_of(self._session)

    def edit(self, revision: str, kind: str, details: Json, shown: str | None = None) -> Json:
        """If a drawing is `shown`, the answer may be just its `network`, ahead of the checks."""
        with self._session.changing(revision) as document:
            parsed = self._session.parsed()
            data, notes = parsed.copy_of_data(), list[str]()
            if kind == "set" and not parsed.has_editor:
                put_or_drop(data, **_Setting.model_validate(details).model_dump())
            else:
                part = parsed.with_editor().drawable_part
                data, notes = edited(data, parsed.layers, part, kind, details)
            document.change(parsed.text_with(data))
            board = self._session.board
            if shown and (network := board.early_network(parsed.drawable_part, data, shown)):
                return {"revision": document.revision, "network": network, "notes": notes}
            return state_of(self._session) | {"notes": notes}

    def text(self, revision: str, text: Text) -> Json:
        with self._session.changing(revision) as document:
            document.change(with_line_ends(text, document.text))
            return state_of(self._session)

    def background(self, revision: str, picture: Upload) -> Json:
        with self._session.changing(revision) as document:
            document.change(with_background(self._session.parsed(), picture, document.need_folder))
            return state_of(self._session)

    def photo(self, revision: str, path: Steps, picture: Upload) -> Json:
        with self._session.changing(revision) as document:
            document.change(with_photo(self._session.parsed(), path, picture, document.need_folder))
            return state_of(self._session)

    def undo(self, revision: str) -> Json:
        with self._session.changing(revision) as document:
            document.undo()
            return state_of(self._session)

    def redo(self, revision: str) -> Json:
        with self._session.changing(revision) as document:
            document.redo()
            return state_of(self._session)

    def save(self, revision: str, over: str | None = None) -> Json:
        with self._session.changing(revision) as document:
            document.save(over)
            return state_of(self._session)

    def reload(self, revision: str) -> Json:
        with self._session.changing(revision) as document:
            document.reload()
            return state_of(self._session)

    def discard(self, revision: str, draft: str | None = None) -> Json:
        """Another studio's `draft`, or else the open edits. A map with no file goes with them."""
        with self._session.changing(revision) as document:
            if draft is not None:
                document.discard_other(draft)
            else:
                document.discard_edits()
                if self._session.can_switch and not document.path.exists():
                    self._session.close()
            return state_of(self._session)

    def discard_offered(self, place: str) -> Json:
        with self._session.lock:
            self._session.discard_offered(place)
            return state_of(self._session)

    def switch_draft(self, revision: str, draft: str) -> Json:
        with self._session.changing(revision) as document:
            document.switch_to(draft)
            return state_of(self._session)

    def tool(self, name: design_tools.Tool, seed: int = 0) -> Json:
        parsed = self._session.parsed().with_editor()
        return self._start(partial(design_tools.proposal, parsed=parsed, tool=name, seed=seed))

    def read_tables(self, files: list[Upload], hints: Hints, name: Name | None = None) -> Json:
        """With a `name`, as a new map; without, as an update of the open one."""
        if name is None:
            parsed = self._session.parsed().with_editor()
            return self._start(lambda _: uploads.update(parsed, files, hints))
        place = self._session.place_for(name)
        return self._start(lambda _: uploads.new_map(place, files, hints))

    def read_towns(
        self,
        files: tuple[Upload],
        hints: Hints,
        name: Name,
        chosen: dict[str, Town] | None = None,
        routes: Upload | None = None,
    ) -> Json:
        place = self._session.place_for(name)
        return self._start(
            lambda _: uploads.from_towns(place, files[0], hints, chosen or {}, routes)
        )

    def playtest(
        self,
        games: Games = 2_000,
        players: int | None = None,
        bots: Sequence[str] = ("planner",),
        variant: str | None = None,
        advise: bool = False,
    ) -> Json:
        """A map has one playtest, which a page can find again, and which ends with the map."""
        with self._session.lock:
            parsed = self._session.parsed()
            loaded, plan, edition = parsed.load(variant), Plan(games, [*bots]), parsed.edition
            _require_built_in(bots, loaded)
            return self._start(
                lambda job: playtesting.playtest(job, loaded, players, plan, edition, advise),
                "playtest",
            )

    def compare(
        self, games: Games = 2_000, players: int | None = None, variant: str | None = None
    ) -> Json:
        """The open map against its saved version."""
        document, now = self._session.opened(), self._session.parsed().load(variant)
        try:
            saved = ParsedMap(document.saved_text, document.path).load(variant)
        except InvalidFile as error:
            raise MapkitError("the saved version has errors, so it cannot be played") from error
        return self._start(lambda job: playtesting.comparison(job, saved, now, players, games))

    def results(self, files: list[Upload], variant: str | None = None) -> Json:
        loaded = self._playable(variant)
        return self._start(lambda job: playtesting.peoples_results(job, loaded, files))

    def download(self, key: str, variant: str | None = None) -> Json:
        parsed = self._session.parsed()
        return self._start(lambda job: downloads.download(job, parsed, key, variant))

    def job(self, job: int, stop: bool = False) -> Json:
        if stop:
            self._session.jobs.stop(job)
        return self._session.jobs.status(job, _SECONDS_TO_WAIT)

    def start_game(
        self,
        seats: list[Seat],
        variant: str | None = None,
        seed: int | None = None,
        replacing: str | None = None,
    ) -> Json | None:
        with self._session.lock:
            loaded, screen = self._playable(variant), self._session.screen()
            screen.start(loaded, fingerprint(loaded), loaded.family.bots(), seats, seed, replacing)
            return screen.to_json()

    def game(self) -> Json | None:
        with self._session.lock:
            return self._session.screen().to_json() if self._session.document else None

    def game_art(self) -> Json:
        """The board and the cards of the map as it was when the game began."""
        return art_of(self._played())

    def game_rules(self) -> Json:
        return rules_of(self._played())

    def move(self, moment: str, action: int, again: bool = False) -> Json | None:
        with self._session.lock:
            self._session.screen().move(moment, action, again)
            return self.game()

    def hand_over(self, moment: str) -> Json | None:
        with self._session.lock:
            self._session.screen().hand_over(moment)
            return self.game()

    def record(self, rating: int | None = None, comment: Text = "") -> Json:
        """It shows every hand, so the page asks for it only when told to save it."""
        with self._session.lock:
            text = self._session.screen().record(rating, comment)
            return {"name": f"{downloads.stem_of(self._played())}-game.json", "text": text}

    def end_game(self, game: str | None = None) -> None:
        with self._session.lock:
            if self._session.document:
                self._session.screen().end(game)

    def _start(self, work: Work, name: str | None = None) -> Json:
        return {"job": self._session.jobs.start(work, name)}

    def _drawn(self) -> DrawablePart:
        with self._session.lock:
            return self._session.parsed().drawn()

    def _playable(self, variant: str | None = None) -> Loaded[Any, Any]:
        return self._session.parsed().with_editor().load(variant)

    def _played(self) -> Loaded[Any, Any]:
        """With no game, the map as it is now."""
        game = self._session.screen().session
        return game.match.loaded if game else self._playable()


def _require_built_in(bots: Sequence[str], loaded: Loaded[Any, Any]) -> None:
    """A bot named as module:Class is code, and no request may have code imported."""
    known = loaded.family.bots()
    for bot in bots:
        if bot not in known:
            raise MapkitError(f"the studio has only the built-in bots: {', '.join(known)}")
