from pathlib import Path

import click

from mapkit.cli.common import map_argument, open_map


@click.command("rename")
@map_argument
@click.argument("old")
@click.argument("new")
def command(map_name: str, old: str, new: str) -> None:
    """Rename a city or a country everywhere in a map.

    Only the lines that name it change. A ruleset file that names it is left for you to mend.
    """
    from mapkit.documents.errors import MapkitError
    from mapkit.documents.json import editing
    from mapkit.documents.names import normal
    from mapkit.documents.wording import shown
    from mapkit.maps.validation.validate import findings_of_file

    loaded = open_map(map_name, draft=True)
    if not Path(map_name).exists():
        raise MapkitError(
            f"{map_name}: is a shipped example; copy it first: mapkit new DIR --from {map_name}"
        )
    editing.save(loaded.source, loaded.family.rename(loaded.source.data, old, new))
    click.echo(f"Renamed {shown(old)} to {shown(new)} in {loaded.source.path}")
    # Other maps may share a ruleset file, so it is not this map's to change.
    for finding in findings_of_file(loaded.source.path):
        if finding.file != str(loaded.source.path) and shown(normal(old)) in finding.message:
            place = f"{finding.file}:{finding.line}:{finding.column}"
            click.echo(f"{place}: the ruleset still names {shown(old)}; change it there", err=True)
