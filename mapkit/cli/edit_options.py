"""What the commands that propose a change to a map share: nothing is written unless asked."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from mapkit.cli.common import open_map

if TYPE_CHECKING:
    from mapkit.maps.family import Loaded

_Command = TypeVar("_Command", bound=Callable[..., Any])

seed_option = click.option(
    "--seed",
    type=click.IntRange(min=0),
    default=0,
    metavar="N",
    help="Another seed gives another proposal.  [default: 0]",
)


def output_options(command: _Command) -> _Command:
    file = click.Path(path_type=Path)
    command = click.option("--force", is_flag=True, help="Let -o replace another file.")(command)
    command = click.option("--write", is_flag=True, help="Change the map itself.")(command)
    return click.option(
        "-o", "--output", type=file, metavar="FILE", help="Write the changed map to this file."
    )(command)


def open_route_map(
    name: str, output: Path | None, write: bool, force: bool = True
) -> "Loaded[Any, Any]":
    """Load a draft, and refuse now, before any long work, what `save` could not do."""
    from mapkit.documents import shipped
    from mapkit.documents.errors import MapkitError

    if output and write:
        raise click.UsageError("give -o FILE or --write, not both")
    loaded = open_map(name, draft=True)
    if not loaded.family.has_editor:
        raise MapkitError(
            f'{loaded.source.path}: is a "{loaded.family.name}" game; this command needs routes'
        )
    if write and not Path(name).exists() and name in shipped.examples():
        raise MapkitError(
            f"{name}: is a shipped example; use -o FILE, or copy it: mapkit new DIR --from {name}"
        )
    _target(loaded, output, write, force)
    return loaded


def save(
    loaded: "Loaded[Any, Any]", data: dict[str, Any], output: Path | None, write: bool, force: bool
) -> None:
    from mapkit.documents.json import editing

    target = _target(loaded, output, write, force)
    if output is None and data == loaded.source.data:
        click.echo("Nothing to change.")
    elif target is None:
        click.echo("Nothing was written; add --write, or -o FILE.")
    else:
        editing.save(loaded.source, data, target)
        click.echo(f"Wrote {target}")


def show(lines: list[str]) -> None:
    for line in lines:
        click.echo(line)


def _target(
    loaded: "Loaded[Any, Any]", output: Path | None, write: bool, force: bool
) -> Path | None:
    from mapkit.documents.writing import refuse_to_replace

    if output is None:
        return loaded.source.path if write else None
    target = output / "map.json" if output.is_dir() else output
    refuse_to_replace(target, force or target.resolve() == loaded.source.path.resolve())
    return target
