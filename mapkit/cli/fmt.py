import click

from mapkit.cli.common import show_problems


@click.command("fmt")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--check", is_flag=True, help="Change nothing, and fail if a file is not tidy.")
def command(paths: tuple[str, ...], check: bool) -> None:
    """Tidy map and ruleset files: one city, route or ticket a line, in UTF-8.

    The order and the meaning stay as they are. PATH is a file, or a folder to search.
    """
    from mapkit.documents.errors import InvalidFile
    from mapkit.documents.wording import printable
    from mapkit.documents.writing import write_file
    from mapkit.maps.discover import files_named
    from mapkit.tasks.fmt import tidied

    failed = False
    for path in dict.fromkeys(files_named(paths, shipped_too=check)):
        try:
            tidy, findings = tidied(path)
        except InvalidFile as error:
            tidy, findings, failed = None, error.findings, True
        show_problems(findings)
        if tidy is not None:
            if not check:
                write_file(path, tidy)
            failed = failed or check
            click.echo(printable(f"{path}: is not tidy" if check else f"Tidied {path}"))
    if failed:
        raise click.exceptions.Exit(1)
