"""The options that `simulate`, `compare` and `build` share."""

import click

from mapkit.cli.common import json_option, together, variant_option


def _split_bots(context: click.Context, option: click.Parameter, text: str) -> list[str]:
    names = [name.strip() for name in text.split(",")]
    if not all(names):
        raise click.BadParameter("name one bot or more, with commas between them")
    return names


seed_and_jobs = together(
    click.option("--seed", default=0, metavar="N", help="The same seed gives the same games."),
    click.option(
        "--jobs",
        type=click.IntRange(min=1),
        metavar="N",
        help="The most processes to use.  [default: one for each core]",
    ),
)
playtest_options = together(
    click.option(
        "--players",
        type=click.IntRange(min=1),
        metavar="N",
        help="How many play.  [default: the most that the rules allow]",
    ),
    click.option(
        "--bots",
        default="planner",
        show_default=True,
        metavar="A,B",
        callback=_split_bots,
        help="Built-in bots, or your own as module:Class. They take every seat in turn.",
    ),
    click.option(
        "--games", type=click.IntRange(min=1), metavar="N", help="How many.  [default: 1000]"
    ),
    seed_and_jobs,
    variant_option,
    json_option,
)
