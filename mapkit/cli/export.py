"""mapkit export, with a subcommand for each export in the list."""

from functools import partial
from pathlib import Path
from typing import Any

import click

from mapkit.cli import print_options
from mapkit.cli.common import Decorator, map_argument, together, variant_option
from mapkit.tasks.printing.export_list import EXPORTS, Option

_FILES_LISTED = 12


@click.group("export")
def command() -> None:
    """Write the cards, the board or another part of the game.

    Flags override the map's "print" object.
    """


def _flag(option: Option | str) -> Decorator:
    if isinstance(option, str):
        return print_options.EXPORT_GROUPS[option]
    takes = option.takes
    flag = partial(click.option, option.flag, option.key, help=option.about, metavar=option.metavar)
    if isinstance(takes, range):
        return flag(type=click.IntRange(takes[0], takes[-1]))
    if isinstance(takes, tuple):
        return flag(type=click.Choice(takes, case_sensitive=False))
    return flag(is_flag=True) if takes is bool else flag(multiple=takes is list)


def _export(
    what: str, map_name: str, output: Path, variants: tuple[str, ...], **settings: Any
) -> None:
    from mapkit.tasks.printing.exports import export

    draft = EXPORTS[what].draft
    own = {key: settings.pop(key) for key in EXPORTS[what].keywords}
    if "tiled" in own and not own["shop"] and output.suffix.lower() == ".pdf":
        own["tiled"] |= settings["paper"] is not None or settings["overlap"] is not None
    loaded = print_options.open_to_print(map_name, variants, settings, draft=draft)
    if own.get("since") is not None:
        from mapkit.maps.git import load_version

        own["since"] = load_version(own["since"], variants, draft=draft)
    with print_options.bad_requests_as_usage():
        files, notes, backups = export(loaded, what, output, **own)
    print_options.show_notes([*notes, *backups])
    if len(files) > _FILES_LISTED:
        click.echo(f"Wrote {len(files)} files in {files[0].parent}")
        return
    for path in files:
        click.echo(f"Wrote {path}")


for _what, _entry in EXPORTS.items():
    _path = click.Path(path_type=Path)
    _output = click.option("-o", "--output", required=True, type=_path, help=_entry.output)
    _flags = together(map_argument, _output, variant_option, *map(_flag, _entry.options))
    command.command(_what, help=_entry.about)(_flags(partial(_export, _what)))
