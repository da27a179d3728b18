"""Finds the schemas, rulesets and examples, in a wheel or in a checkout."""

import json
from functools import cache
from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).parent.parent


@cache
def folder(name: Literal["schemas", "rulesets", "examples"]) -> Path:
    in_wheel = _PACKAGE / "shipped" / name
    return in_wheel if in_wheel.is_dir() else _PACKAGE.parent / name


def rulesets() -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder("rulesets").glob("*.json"))}


def examples() -> dict[str, Path]:
    return {path.parent.name: path for path in sorted(folder("examples").glob("*/map.json"))}


@cache
def default(choice: str) -> str:
    """Which shipped file serves where the user names none; data, so that no code names one."""
    defaults: dict[str, str] = json.loads(Path(__file__).with_name("defaults.json").read_bytes())
    return defaults[choice]
