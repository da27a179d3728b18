"""mapkit export"""

from pathlib import Path
from typing import Any

import click

from mapkit.cli import print_options
from mapkit.cli.common import map_argument, open_map, variant_option

_FILES_LISTED = 12
_REQUESTS = ("decks", "tiled", "dpi", "url")


def _target(about: str) -> print_options.Decorator:
    path = click.Path(path_type=Path)
    output = click.option("-o", "--output", required=True, type=path, help=about)
    return print_options.together(map_argument, output, variant_option)


def _dpi(usual: int) -> print_options.Decorator:
    about = f"The resolution of a PNG.  [default: {usual}]"
    return click.option("--dpi", type=click.IntRange(10, 2400), metavar="N", help=about)


_since_option = click.option(
    "--since", metavar="OLD", help="Only what changed since this map, which may be a git REV:PATH."
)


@click.group("export")
def command() -> None:
    """Write cards, board, rulebook, Tabletop Simulator files or tables.

    Flags override the map's "print" object.
    """


@command.command()
@_target("A .pdf file, or a folder for one PNG a card.")
@print_options.paper_option
@print_options.card_size_option
@print_options.sheet_options
@print_options.look_options
@click.option("--deck", "decks", multiple=True, metavar="NAME", help="Only this deck. Repeatable.")
@_since_option
@_dpi(300)
def cards(**options: Any) -> None:
    """Cards and pieces, on sheets to cut or as one picture each."""
    _export("cards", **options)


@command.command()
@_target("A .svg, .png or .pdf file.")
@click.option("--tiled", is_flag=True, help="Split a PDF over sheets. --paper implies this.")
@print_options.paper_option
@print_options.overlap_option
@print_options.look_options
@_since_option
@_dpi(150)
def board(**options: Any) -> None:
    """The board, whole or tiled on sheets to glue together."""
    on_paper = options["paper"] is not None or options["overlap"] is not None
    options["tiled"] |= on_paper and options["output"].suffix.lower() == ".pdf"
    _export("board", draft=True, **options)


@command.command()
@_target("A .pdf or .html file.")
@print_options.paper_option
@print_options.look_options
def rulebook(**options: Any) -> None:
    """A rulebook, written from the rules in force."""
    _export("rulebook", **options)


@command.command()
@_target("A folder.")
@click.option("--url", help="Where the pictures will be hosted.  [default: this computer]")
@print_options.card_size_option
@print_options.look_options
def tts(**options: Any) -> None:
    """Pictures and a saved object for Tabletop Simulator."""
    _export("tts", **options)


@command.command()
@_target("A .xlsx, .csv or .tsv file, or a folder for one CSV file a table.")
def tables(map_name: str, output: Path, variants: tuple[str, ...]) -> None:
    """Spreadsheets that import back to the same map."""
    from mapkit.tasks.printing.exports import export

    _show_files(export(open_map(map_name, variants, draft=True), "tables", output).files)


def _export(
    what: str,
    map_name: str,
    output: Path,
    variants: tuple[str, ...],
    since: str | None = None,
    draft: bool = False,
    **settings: Any,
) -> None:
    from mapkit.maps.git import load_version
    from mapkit.tasks.printing.exports import export

    requests = {key: settings.pop(key) for key in _REQUESTS if key in settings}
    loaded = print_options.open_to_print(map_name, variants, settings, draft=draft)
    old = None if since is None else load_version(since, variants, draft=draft)
    with print_options.bad_requests_as_usage():
        exported = export(loaded, what, output, since=old, **requests)
    print_options.show_notes(exported.notes)
    _show_files(exported.files)


def _show_files(files: list[Path]) -> None:
    if len(files) > _FILES_LISTED:
        click.echo(f"Wrote {len(files)} files in {files[0].parent}")
        return
    for path in files:
        click.echo(f"Wrote {path}")
