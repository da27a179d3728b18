"""The calls that the page makes. Each public method is POST /TOKEN/api/NAME."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any

from pydantic import Field

from mapkit.documents import limits
from mapkit.documents.errors import MapkitError
from mapkit.documents.json.formatting import format_json
from mapkit.documents.json.values import Json
from mapkit.documents.model import Name
from mapkit.games.routes.face.board import card_art
from mapkit.games.routes.face.edit import edited
from mapkit.games.routes.face.forms import forms, new_map
from mapkit.maps.drawable_part import DrawablePart
from mapkit.maps.family import Loaded
from mapkit.studio import design_tools, downloads, playtesting, uploads
from mapkit.studio.background import with_background
from mapkit.studio.board import board_json
from mapkit.studio.document import with_line_ends
from mapkit.studio.jobs import Work
from mapkit.studio.screen_game import ScreenGame, Seat
from mapkit.studio.session import Session
from mapkit.studio.state import pulse_of, state_of
from mapkit.studio.uploads import Hints, Upload
from mapkit.tasks.printing.exports import with_print

# A call for a job's status waits this long for it to end, so that short ones answer at once.
_SECONDS_TO_WAIT = 0.2
# Text that can be saved: the length makes pydantic refuse half of a surrogate pair.
Text = Annotated[str, Field(max_length=limits.FILE_BYTES)]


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
        return forms()

    def board(self, exact: bool = False) -> Json:
        return board_json(self._session.parsed().drawable_part, exact=exact)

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

    def edit(self, revision: str, kind: str, details: Json) -> Json:
        with self._session.changing(revision) as document:
            parsed = self._session.parsed()
            data, part = parsed.copy_of_data(), parsed.with_editor().drawable_part
            document.change(parsed.text_with(edited(data, parsed.layers, part, kind, details)))
            return state_of(self._session)

    def text(self, revision: str, text: Text) -> Json:
        with self._session.changing(revision) as document:
            document.change(with_line_ends(text, document.text))
            return state_of(self._session)

    def background(self, revision: str, picture: Upload) -> Json:
        with self._session.changing(revision) as document:
            if document.stored.digest is None:
                document.save()  # The picture needs the map's folder, and a folder needs its map.
            document.change(with_background(self._session.parsed(), picture))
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

    def read_towns(self, files: tuple[Upload], hints: Hints, name: Name) -> Json:
        place = self._session.place_for(name)
        return self._start(lambda _: uploads.from_towns(place, files[0], hints))

    def playtest(
        self,
        games: Annotated[int, Field(ge=1, le=1_000_000)] = 2_000,
        players: int | None = None,
        bots: Sequence[str] = ("planner",),
        variant: str | None = None,
    ) -> Json:
        loaded = self._session.parsed().load(variant)
        _require_built_in(bots, loaded)
        return self._start(lambda job: playtesting.playtest(job, loaded, players, [*bots], games))

    def download(self, key: str, variant: str | None = None) -> Json:
        parsed = self._session.parsed()
        return self._start(lambda job: downloads.download(job, parsed, key, variant))

    def job(self, job: int, stop: bool = False) -> Json:
        if stop:
            self._session.jobs.stop(job)
        return self._session.jobs.status(job, _SECONDS_TO_WAIT)

    def start_game(self, seats: list[Seat], variant: str | None = None) -> Json:
        with self._session.lock:
            loaded = self._session.parsed().with_editor().load(variant)
            _require_built_in([seat.bot for seat in seats if seat.bot is not None], loaded)
            self._session.table = ScreenGame(loaded, seats)
            return self._session.table.to_json()

    def game(self) -> Json | None:
        with self._session.lock:
            return self._session.table.to_json() if self._session.table else None

    def game_art(self) -> Json:
        """The board and the cards of the map as it was when the game began."""
        loaded = self._table().match.loaded
        return {
            "board": board_json(DrawablePart.whole(loaded), exact=False),
            "cards": card_art(with_print(loaded, card_size="mini", theme="color")),
        }

    def move(self, moment: str, action: int) -> Json:
        with self._session.lock:
            self._table().move(moment, action)
            return self._table().to_json()

    def hand_over(self, moment: str) -> Json:
        with self._session.lock:
            self._table().hand_over(moment)
            return self._table().to_json()

    def record(self) -> Json:
        """It shows every hand, so the page asks for it only when told to save it."""
        with self._session.lock:
            match = self._table().match
            name = f"{downloads.stem_of(match.loaded)}-game.json"
            return {"name": name, "text": format_json(match.record())}

    def end_game(self) -> None:
        self._session.table = None

    def _start(self, work: Work) -> Json:
        return {"job": self._session.jobs.start(work)}

    def _table(self) -> ScreenGame:
        if self._session.table is None:
            raise MapkitError("no game is being played")
        return self._session.table


def _require_built_in(bots: Sequence[str], loaded: Loaded[Any, Any]) -> None:
    """A bot named as module:Class is code, and no request may have code imported."""
    known = loaded.family.bots()
    for bot in bots:
        if bot not in known:
            raise MapkitError(f"the studio has only the built-in bots: {', '.join(known)}")
