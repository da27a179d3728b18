"""Finds bots by name, and keeps an eye on the ones that users wrote."""

import random
import sys
import traceback
from collections.abc import Callable, Mapping
from importlib import import_module, invalidate_caches
from numbers import Integral
from pathlib import Path
from typing import Any, TypeVar

from mapkit.documents.errors import MapkitError
from mapkit.documents.names import suggestion
from mapkit.play.protocols import Bot

# A built-in bot's name, "module:Class", or the class itself.
BotSpec = str | Callable[[], Any]
ResultT = TypeVar("ResultT")


def bot_name(spec: BotSpec) -> str:
    return spec if isinstance(spec, str) else getattr(spec, "__name__", type(spec).__name__)


def make_bot(spec: BotSpec, built_in: Mapping[str, Callable[[], Bot]]) -> Bot:
    if not isinstance(spec, str):
        return GuestBot(bot_name(spec), spec)
    if spec in built_in:
        return built_in[spec]()
    if ":" not in spec:
        hint = suggestion(spec, built_in)
        raise MapkitError(f'no bot is named "{spec}"{hint} (name your own as module:Class)')
    return GuestBot(spec, _import_class(spec))


def _import_class(spec: str) -> Any:
    module_name, _, class_name = spec.rpartition(":")
    if module_name.endswith(".py") or not all(map(str.isidentifier, module_name.split("."))):
        raise MapkitError(f'bot "{spec}": write module:Class, such as mine:Bot for mine.py')
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    if module_name not in sys.modules:
        invalidate_caches()
    try:
        module = import_module(module_name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and error.name == module_name:
            problem = f'no module "{module_name}" is in this folder or installed'
        else:
            problem = f"importing it raised {_describe(error)}"
        raise MapkitError(f'bot "{spec}": {problem}') from error
    if not hasattr(module, class_name):
        classes = [name for name, value in vars(module).items() if isinstance(value, type)]
        hint = suggestion(class_name, classes)
        raise MapkitError(f'bot "{spec}": {module_name} has no class "{class_name}"{hint}')
    return getattr(module, class_name)


def _describe(error: BaseException) -> str:
    """The error, and the last line of the user's own code that it passed through."""
    package = str(Path(__file__).parent.parent)
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith((package, "<", "mapkit/"))
        and Path(frame.filename).parent.name != "importlib"
    ]
    place = f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{place}"


class GuestBot:
    """A user's bot. One without a `start` method is made anew for each game."""

    def __init__(self, name: str, make: Callable[[], Any]) -> None:
        if not callable(make):
            raise MapkitError(f'bot "{name}": give the class itself, and not an instance or value')
        self.name = name
        self.make = make
        self.bot = self._call("could not be made without arguments:", make)
        if not callable(getattr(self.bot, "choose", None)):
            raise MapkitError(f'bot "{name}" has no method choose(view)')

    def start(self, seed: int) -> None:
        # Most bots reach for the random module, and their games must repeat too.
        random.seed(seed)
        if hasattr(self.bot, "start"):
            self._call("failed in start:", self.bot.start, seed)
        else:
            self.bot = self._call("could not be made:", self.make)

    def choose(self, view: Any) -> int:
        action = self._call("failed in choose:", self.bot.choose, view)
        if not isinstance(action, Integral) or action not in view.legal_actions():
            raise MapkitError(
                f'bot "{self.name}" chose {action!r:.60}, which is not one of view.legal_actions()'
            )
        return int(action)

    def _call(self, failure: str, method: Callable[..., ResultT], *arguments: Any) -> ResultT:
        try:
            return method(*arguments)
        except (Exception, SystemExit) as error:
            raise MapkitError(f'bot "{self.name}" {failure} {_describe(error)}') from error
