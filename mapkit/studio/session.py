"""All that one running studio holds: the open map, its jobs and its game."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, takewhile
from pathlib import Path
from typing import Any

from mapkit.documents import shipped
from mapkit.documents.errors import MapkitError
from mapkit.documents.json.source import Source
from mapkit.maps.load import find_map
from mapkit.paper.card_pictures import slug
from mapkit.studio.board import Board
from mapkit.studio.document import Document, discard
from mapkit.studio.drafts import Drafts
from mapkit.studio.folder_guard import is_inside
from mapkit.studio.jobs import Jobs
from mapkit.studio.map_game import MapGame
from mapkit.studio.parsed_map import ParsedMap
from mapkit.tasks.new_map import MAP_FILE, example_files, new_map_files, write_folder

_MOST_MAPS_OFFERED = 24


class Session:
    """New maps and copies go in `home`. With a `map_name`, the studio opens no other map."""

    def __init__(self, home: Path, drafts: Path, map_name: str | None = None) -> None:
        self.home = home.resolve()
        self.drafts, self.jobs = Drafts(drafts), Jobs()
        self.lock = threading.RLock()
        self.board = Board()
        self.document: Document | None = None
        self.can_switch = map_name is None
        self._parsed: ParsedMap | None = None
        self._games = drafts / "games"
        self._screen: MapGame | None = None
        if map_name is not None:
            self._open_named(map_name)

    def opened(self) -> Document:
        if self.document is None:
            raise MapkitError("no map is open")
        return self.document

    @contextmanager
    def changing(self, revision: str) -> Iterator[Document]:
        with self.lock:
            self.opened().expect(revision)
            yield self.opened()

    def parsed(self, *, afresh: bool = False) -> ParsedMap:
        with self.lock:
            document, last = self.opened(), self._parsed
            if afresh or last is None or last.text != document.text or last.is_outdated():
                self._parsed = last = ParsedMap(document.text, document.path)
            return last

    def screen(self) -> MapGame:
        with self.lock:
            if self._screen is None:
                self._screen = MapGame(self._games, self.opened().path)
            return self._screen

    def close(self) -> None:
        if not self.can_switch:
            raise MapkitError("this studio is for one map; start it with no map to choose another")
        self.stop(wait=False)
        self.document = self._screen = self._parsed = None
        self.board = Board()

    def stop(self, *, wait: bool = True) -> None:
        self.jobs.stop_all(wait=wait)
        self.drafts.release()

    def discard_offered(self, place: str) -> None:
        for kept in self.drafts.of_others(self._offered(place)):
            discard(kept)

    def open_example(self, name: str) -> None:
        files = example_files(name)
        path = self._free_place(name, set())
        if len(files) > len(new_map_files({})):  # It cannot be read without its other files.
            write_folder(path.parent, files)
        self.document = Document(path, self.drafts, files[MAP_FILE].decode())

    def open_offered(self, place: str) -> None:
        self.document = Document(self._offered(place), self.drafts)

    def open_new(self, data: dict[str, Any]) -> None:
        self.document = Document(self.place_for(str(data["name"])), self.drafts)
        self.document.change(new_map_files(data)[MAP_FILE].decode(), undoable=False)

    def place_for(self, name: str) -> Path:
        return self._free_place(slug(name) or "map", set(self.drafts.paths()))

    def offer(self) -> dict[str, Any]:
        """What a designer can start from."""
        unsaved = [path for path in self.drafts.paths() if is_inside(path, self.home)]
        saved = [*self.home.glob(MAP_FILE.name), *sorted(self.home.glob(f"*/{MAP_FILE}"))]
        saved = [path for path in saved if is_inside(path, self.home) and not _is_shipped(path)]
        maps = [
            {
                "place": path.relative_to(self.home).as_posix(),
                "unsaved": path in unsaved,
                "has_file": path in saved,
            }
            for path in dict.fromkeys(unsaved + saved)
        ]
        examples = [_about(name, path) for name, path in shipped.examples().items()]
        return {"folder": str(self.home), "maps": maps[:_MOST_MAPS_OFFERED], "examples": examples}

    def shown_path(self) -> str:
        path = self.opened().path
        return str(path.relative_to(self.home) if path.is_relative_to(self.home) else path)

    def _offered(self, place: str) -> Path:
        if place not in (entry["place"] for entry in self.offer()["maps"]):
            raise MapkitError(f"{place}: no such map is on offer here")
        return self.home / place

    def _open_named(self, name: str) -> None:
        try:
            found = find_map(name)
        except MapkitError:
            named = (Path(name, MAP_FILE), Path(name))
            lost = {each.parent.resolve() / each.name for each in named} & {*self.drafts.paths()}
            if not lost:
                raise
            found = min(lost)
        path = found.parent.resolve() / found.name
        if not _is_shipped(path):
            self.document = Document(path, self.drafts)
        elif (real := path.resolve()).name != MAP_FILE.name:
            raise MapkitError(f"{name}: is one of mapkit's own files; open a copy of it")
        elif copy := self._unsaved_copy(real.parent.name):
            self.document = Document(copy, self.drafts)
        else:
            self.open_example(real.parent.name)

    def _places(self, name: str) -> Iterator[Path]:
        home = Path.home().resolve() if _is_shipped(self.home) else self.home
        return (home / (name if n == 1 else f"{name}-{n}") / MAP_FILE for n in count(1))

    def _free_place(self, name: str, taken: set[Path]) -> Path:
        places = self._places(name)
        return next(p for p in places if p not in taken and not os.path.lexists(p.parent))

    def _unsaved_copy(self, example: str) -> Path | None:
        """The same command picks up where it left off, also once the copy has been saved."""
        unsaved = self.drafts.paths()
        copies = takewhile(lambda place: os.path.lexists(place.parent), self._places(example))
        return next((copy for copy in copies if copy in unsaved), None)


def _is_shipped(path: Path) -> bool:
    folders = shipped.folder("examples"), shipped.folder("rulesets")
    return any(path.resolve().is_relative_to(folder.resolve()) for folder in folders)


def _about(name: str, path: Path) -> dict[str, Any]:
    data = Source.read(path).data
    sizes = {key: len(data[key]) for key in ("cities", "routes", "tickets") if key in data}
    return {"example": name, "name": data["name"], "game": data["game"], "sizes": sizes}
