"""mapkit host: one live game, with a secret link for each person."""

import io
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click

from mapkit.cli.common import map_argument, open_map, variant_option
from mapkit.cli.play import HUMAN, players_option, seats_in
from mapkit.documents.errors import MapkitError
from mapkit.documents.wording import printable

if TYPE_CHECKING:
    from mapkit.host.server import Server
    from mapkit.tasks.web_game.session import Seat

_FILE = click.Path(dir_okay=False, path_type=Path)
_LONGEST_NAME = 40


@click.command("host")
@map_argument
@players_option(f"{HUMAN},{HUMAN}")
@click.option("--names", metavar="A,B", help="The people's names, in turn order.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    metavar="N",
    help="The port to listen on. By default any that is free, and the same after a restart.",
)
@click.option(
    "--listen",
    default="127.0.0.1",
    show_default=True,
    metavar="ADDRESS",
    help="The address to listen on. 0.0.0.0 lets in everyone on your network.",
)
@click.option("--url", metavar="URL", help="A tunnel's or a proxy's address, for the links.")
@click.option("--seed", type=int, help="The same seed deals the same game. Default: a new one.")
@click.option("--new", "is_new", is_flag=True, help="Drop the unfinished game, and start anew.")
@click.option("--game", "file", type=_FILE, metavar="FILE", help="Where to keep the game.")
@click.option("--record", type=_FILE, metavar="FILE", help="Write the record here at the end.")
@variant_option
def command(
    map_name: str,
    players: str,
    names: str | None,
    port: int,
    listen: str,
    url: str | None,
    seed: int | None,
    is_new: bool,
    file: Path | None,
    record: Path | None,
    variants: tuple[str, ...],
) -> None:
    """Host one game, which people play on their own phones or computers.

    It prints a secret link for each person. After a stop, the same command carries on with the
    same game and the same links.
    """
    from mapkit.host.live_game import LiveGame
    from mapkit.host.server import Server
    from mapkit.tasks.printing.printables import fingerprint
    from mapkit.tasks.record import refuse_to_replace_other_files
    from mapkit.tasks.web_game.game_file import game_file_in, read_game

    kinds = seats_in(players)
    seats = _seats(kinds, names)
    if url and (urlsplit(url).scheme not in ("http", "https") or not urlsplit(url).netloc):
        raise click.BadParameter("give all of it, as in https://example.org", param_hint="--url")
    if not listen.strip():  # To a socket, no address is every address.
        raise click.BadParameter("give an address, such as 127.0.0.1", param_hint="--listen")
    loaded = open_map(map_name, variants)
    if record:
        refuse_to_replace_other_files(record)
    folder = Path(click.get_app_dir("mapkit"), "hosted")
    file = file or game_file_in(folder, loaded.source.path, kinds, variants, seed, port)
    read_game(file)  # Not even --new may replace another kind of file.
    resumed = None if is_new else LiveGame.resume(file)
    game = resumed or LiveGame.begin(loaded, seats, seed, file)
    game.record_file = record
    try:
        server = Server(game, listen, port)
    except MapkitError as error:
        if not resumed:
            raise
        raise MapkitError(
            f"{error}\nIs this game being hosted already? If not, move it with "
            f"--port N --game {file}"
        ) from error
    if resumed:
        _say("Carrying on with the unfinished game; --new starts another.")
        if game.session.fingerprint != fingerprint(loaded):
            _say("The map has changed since, but this game keeps the draft that it began with.")
    with suppress(KeyboardInterrupt):
        _show_links(server, url)
        server.run()
    _say("The host has stopped. The game is kept, and the same command carries on with it.")


def _seats(kinds: list[str], names: str | None) -> list["Seat"]:
    from mapkit.tasks.web_game.session import Seat

    given = [] if names is None else [" ".join(name.split()) for name in names.split(",")]
    if names is not None and len(given) != kinds.count(HUMAN):
        message = f"give one name for each {HUMAN} in --players"
        raise click.BadParameter(message, param_hint="--names")
    if not all(0 < len(name) <= _LONGEST_NAME and name == printable(name) for name in given):
        raise click.BadParameter(f"a name has 1 to {_LONGEST_NAME} letters", param_hint="--names")
    people = iter(given)
    return [
        Seat(name=next(people, f"Player {number}"))
        if kind == HUMAN
        else Seat(name=f"{kind.rpartition(':')[2].capitalize()[:_LONGEST_NAME]} {number}", bot=kind)
        for number, kind in enumerate(kinds, 1)
    ]


def _show_links(server: "Server", url: str | None) -> None:
    """Only the links go to stdout, one a line, so that a script can read them."""
    import segno

    for seat, link in server.links(url).items():
        code = io.StringIO()
        segno.make_qr(link, error="L").terminal(code, compact=True, border=2)
        _say("")
        click.echo(f"{server.game.session.seats[seat].name}: {link}")
        # White on black whatever the terminal's colours, since few cameras read a negative.
        lines = code.getvalue().splitlines()
        _say("\n".join(click.style(line, fg="bright_white", bg="black") for line in lines))
    if server.is_private and not url:
        _say("\nThese links work only on this computer. For phones on your network, stop and add")
        _say("--listen 0.0.0.0; for friends elsewhere, use a tunnel and add --url.")
    _say("\nSend each person their own link, and nobody else's. Press Ctrl-C to stop.")


def _say(text: str) -> None:
    click.echo(text, err=True)
