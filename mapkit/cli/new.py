from pathlib import Path
from typing import Any

import click

from mapkit.cli.edit_options import show
from mapkit.cli.import_ import columns_option, encoding_option


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--from", "example", metavar="EXAMPLE", help="Copy this shipped example.")
@click.option(
    "--towns",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Draft a whole map from a table of names and coordinates.",
)
@click.option(
    "--routes",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Join these towns: a table of pairs, or lines in GeoJSON or KML.",
)
@click.option(
    "--coast",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="The draft's own land, as GeoJSON. It is copied into DIR.",
)
@click.option("--ruleset", metavar="NAME", help="The draft's ruleset: a shipped one, or a file.")
@click.option("--seed", type=int, metavar="N", help="Another seed gives other colours and tickets.")
@click.option(
    "--country",
    metavar="CODE",
    help="Look up towns without coordinates in this country, or these: SE,DK. Needs the geo extra.",
)
@columns_option
@encoding_option
@click.option("--ci", is_flag=True, help="Also write a GitHub workflow and a .gitignore.")
@click.option(
    "--mapkit-url",
    metavar="URL",
    help="The git URL that the workflow fetches mapkit from. By default, this mapkit's.",
)
@click.option("--force", is_flag=True, help="Replace files that are there.")
def command(
    folder: Path,
    example: str | None,
    towns: Path | None,
    ci: bool,
    mapkit_url: str | None,
    force: bool,
    **drafting: Any,
) -> None:
    """Start a map at DIR/map.json: a small one to change, an example, or a draft from towns."""
    from mapkit.documents import shipped
    from mapkit.documents.writing import refuse_to_replace
    from mapkit.tasks import new_map
    from mapkit.tasks.ci_workflow import ci_files

    if example and towns:
        raise click.UsageError("give --from or --towns, not both")
    for option, value in drafting.items():
        if value not in (None, ()) and not towns:
            raise click.UsageError(f"--{option} goes with --towns")
    if mapkit_url and not ci:
        raise click.UsageError("--mapkit-url goes with --ci")
    refuse_to_replace(folder / new_map.MAP_FILE, force)
    for_ci, notes = ci_files(folder, mapkit_url) if ci else ({}, [])
    if towns:
        files = _draft_files(towns, folder / new_map.MAP_FILE, **drafting)
    else:
        files = new_map.example_files(example or shipped.default("example"))
    for path in new_map.write_folder(folder, files | for_ci, force):
        click.echo(f"Wrote {path}")
    for note in notes:
        click.echo(note)


def _draft_files(
    towns: Path,
    path: Path,
    routes: Path | None,
    coast: Path | None,
    ruleset: str | None,
    seed: int | None,
    country: str | None,
    columns: tuple[str, ...],
    encoding: str | None,
) -> dict[Path, bytes]:
    from mapkit.games.routes.face.draft import COAST_FILE, Options, draft_map, read_towns
    from mapkit.tasks.new_map import new_map_files

    table = read_towns(towns, Options(columns=columns, encoding=encoding))
    for line in table.account:
        click.echo(line)
    draft = draft_map(
        table.data["cities"],
        path,
        ruleset=ruleset,
        seed=seed or 0,
        country=country,
        routes=routes,
        coast=coast,
        encoding=encoding,
    )
    show(draft.lines())
    return new_map_files(draft.data) | ({Path(COAST_FILE): coast.read_bytes()} if coast else {})
