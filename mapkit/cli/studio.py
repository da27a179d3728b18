"""mapkit studio: edit, playtest and play a map in the browser."""

from contextlib import suppress
from pathlib import Path

import click


@click.command("studio")
@click.argument("map_name", metavar="[MAP]", required=False)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    metavar="N",
    help="The port to listen on. By default, any that is free.",
)
@click.option("--no-browser", is_flag=True, help="Only print the URL.")
def command(map_name: str | None, port: int, no_browser: bool) -> None:
    """Edit, playtest and play a map in the browser.

    With no MAP, the page offers the examples, an import or a list of towns to start from.
    """
    import threading
    import webbrowser

    from mapkit.studio.server import Server
    from mapkit.studio.session import Session

    drafts = Path(click.get_app_dir("mapkit"), "drafts")
    server = Server(Session(Path.cwd(), drafts, map_name), port)
    with suppress(KeyboardInterrupt):
        click.echo(server.url)
        click.echo("The studio is running. Press Ctrl-C to stop it.", err=True)
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.run()
    click.echo("The studio has stopped. Any unsaved edits are kept for next time.", err=True)
