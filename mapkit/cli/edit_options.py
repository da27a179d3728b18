"""What the commands that propose a change to a map share: nothing is written unless asked."""

from pathlib import Path
from typing import Any

import click

from mapkit.cli.common import open_map, together
from mapkit.documents.errors import MapkitError
from mapkit.documents.paths import identity, is_folder

_FILE = click.Path(path_type=Path)
_MOST_CHANGES = 100

seed_option = click.option(
    "--seed",
    type=click.IntRange(min=0),
    default=0,
    metavar="N",
    help="Another seed gives another proposal.  [default: 0]",
)
search_options = together(
    click.option(
        "--changes",
        type=click.IntRange(1, _MOST_CHANGES),
        metavar="N",
        help="The most edits that the search makes.  [default: 5]",
    ),
    click.option(
        "--games",
        type=click.IntRange(min=1),
        metavar="N",
        help="Games of each edit at each player count.  [default: 700]",
    ),
    click.option(
        "--jobs",
        type=click.IntRange(min=1),
        metavar="N",
        help="The most processes to use.  [default: one for each core]",
    ),
)
output_options = together(
    click.option(
        "-o", "--output", type=_FILE, metavar="FILE", help="Write the changed map to this file."
    ),
    click.option("--write", is_flag=True, help="Change the map itself."),
    click.option("--force", is_flag=True, help="Let -o replace another file."),
)


class Draft:
    """Loads a map to change, and refuses before any long work what `save` could not do."""

    def __init__(self, map_name: str, output: Path | None, write: bool, force: bool) -> None:
        from mapkit.documents import shipped

        if output and write:
            raise click.UsageError("give -o FILE or --write, not both")
        self.loaded = open_map(map_name, draft=True)
        self._output, self._write, self._force = output, write, force
        path, family = self.loaded.source.path, self.loaded.family
        if not family.has_editor:
            raise MapkitError(f'{path}: is a "{family.name}" game; this command needs routes')
        if write and not Path(map_name).exists() and map_name in shipped.examples():
            advice = f"use -o FILE, or copy it: mapkit new DIR --from {map_name}"
            raise MapkitError(f"{map_name}: is a shipped example; {advice}")
        self._target()

    def save(self, data: dict[str, Any]) -> None:
        from mapkit.documents.json import editing

        target = self._target()
        if self._output is None and data == self.loaded.source.data:
            click.echo("Nothing to change.")
        elif target is None:
            click.echo("Nothing was written; add --write, or -o FILE.")
        else:
            editing.save(self.loaded.source, data, target)
            click.echo(f"Wrote {target}")

    def _target(self) -> Path | None:
        from mapkit.documents.writing import refuse_inputs, refuse_to_replace, refuse_unwritable

        own = self.loaded.source.path
        if self._output is None and not self._write:
            return None
        target = self._output or own
        target = target / "map.json" if is_folder(target) else target
        if identity(target) != identity(own):
            refuse_inputs([target], self.loaded.inputs)
            refuse_to_replace(target, self._force)
        refuse_unwritable(target)
        return target


def show(lines: list[str]) -> None:
    for line in lines:
        click.echo(line)
