"""The flags that override a map's print settings, which `export` and `build` share."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from mapkit.cli.common import Decorator, open_map, together

if TYPE_CHECKING:
    from mapkit.maps.family import Loaded

_PAPERS = ("a4", "a3", "a2", "letter", "legal", "tabloid")
_CARD_SIZES = ("mini", "poker", "bridge")


def _two_numbers(text: str, example: str) -> tuple[float, float]:
    try:
        first, second = map(float, re.split("[x×,]", text.lower().removesuffix("mm")))
    except ValueError:
        first = second = math.nan
    if not math.isfinite(first + second):
        raise click.BadParameter(f"{text!r} is not {example}")
    return first, second


def _card_size(context: click.Context, option: click.Parameter, text: str | None) -> object:
    if text is None or text.lower() in _CARD_SIZES:
        return text and text.lower()
    return _two_numbers(text, f"{', '.join(_CARD_SIZES)} or a size in mm, such as 50x75")


def _offset(context: click.Context, option: click.Parameter, text: str | None) -> object:
    return None if text is None else _two_numbers(text, "two lengths in mm, such as 0.5,-1")


def _folds(context: click.Context, option: click.Parameter, text: str | None) -> object:
    return None if text is None else _two_numbers(text, "two numbers of folds, such as 2,1")


def _choice(*choices: str) -> click.Choice[str]:
    return click.Choice(choices, case_sensitive=False)


class _ThemeChoice(click.Choice[str]):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        is_file = str(value).lower().endswith(".json")
        return str(value) if is_file else super().convert(value, param, ctx)


class _PaperChoice(click.Choice[str]):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if str(value)[:1].isdigit():
            return _two_numbers(value, "a size in mm, such as 320x450")
        return super().convert(value, param, ctx)


def _board(*bleed_flags: str) -> Decorator:
    return together(
        click.option(
            *bleed_flags,
            "board_bleed",
            type=float,
            metavar="MM",
            help="Extend the board past its edge.",
        ),
        click.option(
            "--folds",
            metavar="X,Y",
            callback=_folds,
            help="How many upright and level folds the board has: 2,1 makes six panels.",
        ),
    )


GROUPS = {
    "paper": together(
        click.option(
            "--paper",
            type=_PaperChoice(_PAPERS, case_sensitive=False),
            metavar="SIZE",
            help=f"{', '.join(_PAPERS)}, or a size in mm such as 320x450.",
        ),
        click.option(
            "--margin", type=float, metavar="MM", help="Keep this much of the paper's edges blank."
        ),
    ),
    "cut_marks": click.option(
        "--cut-marks/--no-cut-marks", default=None, help="Show where to cut.  [default: shown]"
    ),
    "board": _board("--board-bleed"),
    "overlap": click.option(
        "--overlap", type=float, metavar="MM", help="How far the sheets of a tiled board overlap."
    ),
    "card_size": click.option(
        "--card-size",
        metavar="SIZE",
        callback=_card_size,
        help="mini, poker, bridge, or a size in mm such as 50x75.",
    ),
    "sheet": together(
        click.option(
            "--bleed", type=float, metavar="MM", help="Extend each card past its cut line."
        ),
        click.option(
            "--backs",
            type=_choice("none", "long-edge", "short-edge", "fold"),
            help="Print backs, for a sheet that is turned on that edge or folded.",
        ),
        click.option(
            "--back-offset",
            metavar="X,Y",
            callback=_offset,
            help="Move the backs right and down, in mm, for a printer that drifts.",
        ),
    ),
    "look": together(
        click.option("--language", metavar="CODE", help="The language: en, sv, de, fr or da."),
        click.option(
            "--font",
            metavar="FILE",
            multiple=True,
            help="A .ttf, .otf or .ttc font. Repeat it for letters that the first one lacks.",
        ),
        click.option(
            "--bold-font", metavar="FILE", multiple=True, help="The same, for names and titles."
        ),
        click.option(
            "--theme",
            type=_ThemeChoice(("color", "low-ink", "atlas", "metro"), case_sensitive=False),
            metavar="NAME",
            help="color, low-ink, atlas, metro, or a theme file (.json).",
        ),
    ),
}
# Where there are no cards, --bleed is free to mean the board's.
EXPORT_GROUPS = GROUPS | {"board_alone": _board("--bleed", "--board-bleed")}


@contextmanager
def bad_requests_as_usage() -> Iterator[None]:
    from mapkit.tasks.printing.output_files import BadRequest

    try:
        yield
    except BadRequest as error:
        raise click.UsageError(str(error)) from error


def open_to_print(
    name: str, variants: Sequence[str], settings: dict[str, Any], *, draft: bool = False
) -> "Loaded[Any, Any]":
    from mapkit.tasks.printing.exports import with_print

    with bad_requests_as_usage():
        return with_print(open_map(name, variants, draft=draft), **settings)


def show_notes(notes: Sequence[str]) -> None:
    for note in notes:
        click.echo(f"note: {note}", err=True)
