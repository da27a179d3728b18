"""The public functions and classes. Import them from `mapkit`."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from copy import deepcopy
from pathlib import Path
from typing import Any

from mapkit.documents.findings.finding import Finding
from mapkit.maps.family import Loaded
from mapkit.maps.load import find_map_or_ruleset, load_map
from mapkit.play.chance import Chance
from mapkit.play.protocols import Bot, State


class Map:
    """A checked map, with its rules. Get one from `load`."""

    def __init__(self, loaded: Loaded[Any, Any]) -> None:
        self._loaded = loaded

    def __repr__(self) -> str:
        return f"<mapkit.Map {self.name!r}>"

    @property
    def name(self) -> str:
        return str(self._loaded.map.name)

    @property
    def player_counts(self) -> list[int]:
        return self._loaded.player_counts

    def to_json(self) -> dict[str, Any]:
        """The map file's data. Views count tracks and tickets by their place in it."""
        data: dict[str, Any] = deepcopy(self._loaded.source.data)
        return data

    def new_game(self, players: int, seed: int = 0) -> State:
        return self._loaded.game(players).start(Chance(seed))

    def bot(self, name: str, seed: int = 0) -> Bot:
        """A built-in bot, ready for one seat of one game."""
        from mapkit.play.find_bot import make_bot

        bot = make_bot(name, self._loaded.family.bots())
        bot.start(seed)
        return bot


def load(map: str | Path, *, variants: Sequence[str] = ()) -> Map:
    """Open a map file, its folder or a shipped example. Raises InvalidFile if it has errors."""
    return Map(load_map(map, [variants] if isinstance(variants, str) else variants))


def validate(path: str | Path) -> list[Finding]:
    """All that `mapkit validate` finds in one map or ruleset."""
    from mapkit.maps.validation.validate import findings_of_file

    return findings_of_file(find_map_or_ruleset(path))


def simulate(
    map: Map | str | Path,
    players: int | None = None,
    *,
    games: int | None = None,
    bots: Sequence[str | Callable[[], Any]] = ("planner",),
    seed: int = 0,
    jobs: int | None = None,
    executor: Executor | None = None,
    report: str | Path | None = None,
    advise: bool = False,
) -> dict[str, Any]:
    """Play many bot games, and return what `mapkit simulate --json` prints."""
    from mapkit.maps.simulate import simulate as run_playtest

    loaded = _loaded(map)
    playtest = run_playtest(
        loaded,
        players,
        games=games,
        bots=bots,
        seed=seed,
        jobs=jobs,
        executor=executor,
        advise=advise or report is not None,
    )
    if report is not None:
        from mapkit.documents.backups import write_outputs
        from mapkit.play.report.page import report_page

        _warn(write_outputs({Path(report): report_page(playtest).encode()}, loaded.inputs))
    return playtest.to_json()


def export(
    map: Map | str | Path,
    what: str,
    path: str | Path,
    *,
    tiled: bool = False,
    since: Map | str | Path | None = None,
    decks: Sequence[str] = (),
    dpi: float | None = None,
    url: str | None = None,
    **settings: Any,
) -> list[Path]:
    """Write what `mapkit export WHAT` does; `settings` are its other options, or set `print`."""
    from mapkit.tasks.printing import exports

    wanted = exports.export_named(what)
    own = {key: settings.pop(key) for key in wanted.keywords if key in settings}
    loaded = exports.with_print(_loaded(map, draft=wanted.draft), **settings)
    old = None if since is None else _loaded(since, draft=True)
    written = exports.export(
        loaded, what, path, tiled=tiled, since=old, decks=decks, dpi=dpi, url=url, **own
    )
    _warn(written.backups)
    return written.files


def build(
    map: Map | str | Path, folder: str | Path, *, games: int | None = None, seed: int = 0
) -> Path:
    """Do what `mapkit build` does, and return the path of its index.html."""
    from mapkit.tasks.printing.build import build as build_kit

    built = build_kit(_loaded(map), folder, games=games, seed=seed)
    _warn(built.backups)
    return built.index


def _warn(backups: Sequence[str]) -> None:
    for note in backups:
        logging.getLogger("mapkit").warning(note)


def _loaded(map: Map | str | Path, *, draft: bool = False) -> Loaded[Any, Any]:
    return map._loaded if isinstance(map, Map) else load_map(map, draft=draft)
