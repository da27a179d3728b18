"""The command line. Each command is a module that parses, calls and prints."""

import gc
from importlib import import_module
from typing import Any

import click

from mapkit.cli.streams import prepare_streams

# Held here so that `--help` imports no command.
COMMANDS = {
    "build": "Validate, playtest and write everything to print.",
    "new": "Start a map.",
    "import": "Make a map from spreadsheets.",
    "validate": "Check maps and rulesets.",
    "fmt": "Tidy the layout of map and ruleset files.",
    "rename": "Rename a city everywhere.",
    "info": "Show a map's counts and structure.",
    "rules": "Show the rules in force, after inheritance.",
    "play": "Play one game, with people, bots or both.",
    "host": "Host a game for friends on their own phones.",
    "replay": "Check and show a recorded game.",
    "score": "Score the end of a game played at a table.",
    "results": "Set people's games beside the bots' figures.",
    "simulate": "Play many bot games and report on them.",
    "compare": "Show what a change did to play.",
    "improve": "Find the few edits that help a map most.",
    "layout": "Place the cities and train spaces on the board.",
    "colors": "Spread the route colours evenly.",
    "tickets": "Propose or tune a ticket deck.",
    "export": "Write the cards, the board or another part of the game.",
    "studio": "Edit, playtest and play a map in the browser.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = "import_" if cmd_name == "import" else cmd_name
        command: click.Command = import_module(f"mapkit.cli.{module}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            from mapkit.documents.names import suggestion

            ctx.fail(f'no command is named "{args[0]}"{suggestion(args[0], COMMANDS)}')
        # A game that nobody sees has no reason to go on. It saves its record as it stops.
        prepare_streams(outlive_pipe=args[0] != "play")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        from mapkit.cli.error_messages import as_messages

        # Imports and JSON make many objects and hardly any garbage; at the default threshold,
        # looking for it takes a fifth of a short command's time.
        gc.set_threshold(100_000)
        with as_messages():
            return super().invoke(ctx)


def _show_version(ctx: click.Context, _: click.Parameter, is_asked: bool) -> None:
    if is_asked and not ctx.resilient_parsing:
        from importlib.metadata import version

        from mapkit.compiled import engine_report

        click.echo(f"{ctx.info_name}, version {version('mapkit-games')}\n{engine_report()}")
        ctx.exit()


@click.group("mapkit", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--version",
    is_flag=True,
    expose_value=False,
    is_eager=True,
    callback=_show_version,
    help="Show the version, and whether the engine is compiled.",
)
def main() -> None:
    """Check, playtest and print maps for route-building board games.

    MAP is a map file, a folder that holds map.json, or the name of a shipped example.
    """
