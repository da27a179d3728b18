"""The game that is being played on the open map. It is kept on disk, and outlasts a restart."""

from contextlib import suppress
from pathlib import Path

from mapkit.documents.errors import MapkitError
from mapkit.documents.json.values import Json
from mapkit.tasks.web_game.game_file import game_file_in, read_game, resume_game, save_game
from mapkit.tasks.web_game.one_screen import OneScreen
from mapkit.tasks.web_game.session import GameSession


class MapGame(OneScreen):
    def __init__(self, folder: Path, map_path: Path) -> None:
        self._file = game_file_in(folder, map_path)
        self._trouble: str | None = None
        session = None
        with suppress(Exception):  # However it is damaged, it must not keep the map from opening.
            session = resume_game(saved) if (saved := read_game(self._file)) else None
        super().__init__(session, self._save)

    def to_json(self) -> Json | None:
        game = super().to_json()
        return game and game | {"trouble": self._trouble}

    def _save(self, session: GameSession | None) -> None:
        self._trouble = None
        try:
            if session:
                save_game(self._file, session)
            else:
                self._file.unlink(missing_ok=True)
        except (MapkitError, OSError) as error:
            self._trouble = f"this game will not outlast the studio: {error}"
