"""mapkit import: spreadsheets to a map."""

from pathlib import Path
from typing import Literal

import click

from mapkit.cli.common import show_findings
from mapkit.documents.wording import counted, printable


def _known_encoding(_: click.Context, __: click.Parameter, name: str | None) -> str | None:
    try:
        "a".encode(name or "utf-8")
    except (LookupError, ValueError) as error:
        raise click.BadParameter(f'no encoding is named "{name}"; one such is cp1250') from error
    return name


columns_option = click.option(
    "--columns",
    multiple=True,
    metavar="[TABLE=]ROLES",
    help="What each column holds, such as from,to,length,color; - leaves one out. Repeatable.",
)
encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    callback=_known_encoding,
    help="The encoding of text files, such as cp1250.",
)


def _color_words(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    lists = (text.split(",") if text.count("=") > 1 else [text] for text in given)
    pairs = [pair.rpartition("=") for each in lists for pair in each]
    if not all(word.strip() and color.strip() for word, _, color in pairs):
        raise click.BadParameter("write it as WORD=COLOR, such as sarga=yellow")
    return {word.strip(): color.strip() for word, _, color in pairs}


@click.command("import")
@click.argument("files", nargs=-1, required=True, metavar="FILE...", type=Path)
@click.option(
    "-o", "--output", required=True, metavar="MAP", type=Path, help="The map's file or folder."
)
@click.option("--ruleset", metavar="NAME", help="A shipped ruleset, or the path of one.")
@columns_option
@click.option(
    "--color",
    "colors",
    multiple=True,
    metavar="WORD=COLOR",
    callback=_color_words,
    help="The colour that a word stands for, such as sarga=yellow. Repeatable.",
)
@encoding_option
@click.option(
    "--y-axis",
    type=click.Choice(["up", "down"]),
    help="Which way y grows. By default: down for pixels, and up for fractions.",
)
@click.option(
    "--update",
    is_flag=True,
    help="Replace only what the tables hold in a map, with the options of its last import.",
)
@click.option("--force", is_flag=True, help="Replace an existing map.")
def command(
    files: tuple[Path, ...],
    output: Path,
    ruleset: str | None,
    columns: tuple[str, ...],
    colors: dict[str, str],
    encoding: str | None,
    y_axis: Literal["up", "down"] | None,
    update: bool,
    force: bool,
) -> None:
    """Make a map from tables of routes, tickets and cities.

    FILE is a CSV, text, xlsx, xls, ods, Markdown, JSON, YAML, GraphML, GML, GEXF, DOT, GeoJSON or
    KML file, a project of ttr-map-maker or of the Ticket to Ride map editor, or a folder of them.
    """
    from mapkit.games.routes.face.tables import Options, create_map, map_file, update_map
    from mapkit.maps.validation.validate import findings_of_file

    if update and force:
        raise click.UsageError("--update keeps the map and --force replaces it; give one of them")
    options = Options(columns, colors, encoding, ruleset, y_axis)
    target = map_file(output)
    done = (
        update_map(files, target, options) if update else create_map(files, target, options, force)
    )
    for line in [*done.account, "", *done.changes]:
        click.echo(printable(line))
    sizes = (("cities", "city", "cities"), ("routes", "track", None), ("tickets", "ticket", None))
    counts = ", ".join(counted(len(done.data.get(key, ())), *nouns) for key, *nouns in sizes)
    changed = f"Made {counted(len(done.changes), 'change')} to" if done.changes else "No changes to"
    click.echo(f"{changed if update else 'Wrote'} {target}: {counts}")
    show_findings(findings_of_file(target))
