"""Every check, by family. `python -m mapkit.games.catalogue FILE` lists them in the docs."""

import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from mapkit.documents.findings import SEVERITIES, Check
from mapkit.documents.writing import write_file
from mapkit.games.family import FAMILIES

_MARKER = "<!-- The rest is written by: python -m mapkit.games.catalogue docs/checks.md -->\n"


@cache
def checks_of(game: str) -> dict[str, Check]:
    """The checks that a file of one family can meet, by code."""
    return common_checks() | own_checks(game)


def all_checks() -> dict[str, Check]:
    return {code: check for game in FAMILIES[::-1] for code, check in checks_of(game).items()}


def common_checks() -> dict[str, Check]:
    return _checks_in("mapkit.documents.checks")


def own_checks(game: str) -> dict[str, Check]:
    found = _checks_in(f"mapkit.games.{game}.checks")
    return {code: check for code, check in found.items() if check not in common_checks().values()}


def with_tables(page: str) -> str:
    """A page of the docs, with all after its marker written anew."""
    sections = {"Every file": common_checks()}
    sections |= {f"The `{game}` family": own_checks(game) for game in FAMILIES}
    tables = "".join(f"\n## {title}\n\n{_table(checks)}" for title, checks in sections.items())
    return page.partition(_MARKER)[0] + _MARKER + tables


def _table(checks: dict[str, Check]) -> str:
    ordered = sorted(checks.values(), key=lambda c: (SEVERITIES.index(c.severity), c.code))
    rows = [f"| `{check.code}` | {check.severity} | {check.summary} |\n" for check in ordered]
    return "| Code | Severity | What is wrong |\n|---|---|---|\n" + "".join(rows)


def _checks_in(name: str) -> dict[str, Check]:
    """The checks that a module, or any module of a package, holds alone or in a tuple."""
    package = import_module(name)
    inner = iter_modules(getattr(package, "__path__", []), f"{name}.")
    modules = [package, *(import_module(module.name) for module in inner)]
    values = [value for module in modules for value in vars(module).values()]
    values += [item for value in values if isinstance(value, tuple) for item in value]
    return {value.code: value for value in values if isinstance(value, Check)}


if __name__ == "__main__":
    target = Path(sys.argv[1])
    write_file(target, with_tables(target.read_text(encoding="utf-8")))
