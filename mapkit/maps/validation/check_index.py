"""Every check, by family."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from mapkit.documents.findings.finding import Check
from mapkit.maps.family import FAMILIES


@cache
def checks_of(game: str) -> dict[str, Check]:
    """The checks that a file of one family can meet, by code."""
    return common_checks() | own_checks(game)


def all_checks() -> dict[str, Check]:
    return {code: check for game in FAMILIES[::-1] for code, check in checks_of(game).items()}


def common_checks() -> dict[str, Check]:
    return _checks_in("mapkit.documents.findings.common_checks")


def own_checks(game: str) -> dict[str, Check]:
    found = _checks_in(f"mapkit.games.{game}.checks")
    return {code: check for code, check in found.items() if check not in common_checks().values()}


def _checks_in(name: str) -> dict[str, Check]:
    """The checks that a module, or any module of a package, holds alone or in a tuple."""
    package = import_module(name)
    inner = iter_modules(getattr(package, "__path__", []), f"{name}.")
    modules = [package, *(import_module(module.name) for module in inner)]
    values = [value for module in modules for value in vars(module).values()]
    values += [item for value in values if isinstance(value, tuple) for item in value]
    return {value.code: value for value in values if isinstance(value, Check)}
