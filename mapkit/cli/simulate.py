"""mapkit simulate"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mapkit.cli.common import map_argument, open_map, print_json, say_if_interpreted
from mapkit.cli.playtest_options import playtest_options
from mapkit.cli.print_options import show_notes
from mapkit.cli.progress import STOP_EARLY, progress_bar, stop_on_interrupt
from mapkit.play.figures import BadRequirement, Requirement

if TYPE_CHECKING:
    from mapkit.play.playtest import Playtest

_FAILURES_SHOWN = 5


def _parse(context: click.Context, option: click.Parameter, texts: list[str]) -> list[Requirement]:
    try:
        return [Requirement.parse(text) for text in texts]
    except BadRequirement as error:
        raise click.BadParameter(str(error)) from error


@click.command("simulate")
@map_argument
@playtest_options
@click.option(
    "--report",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write the report, as one HTML page.",
)
@click.option(
    "--advise",
    is_flag=True,
    help="Play edits for each finding, and suggest one that helped. --report does this too.",
)
@click.option(
    "--require",
    "requirements",
    multiple=True,
    metavar="TEST",
    callback=_parse,
    help="Exit 1 unless a figure of the JSON passes, as in 'ticket_completion>=0.8' or "
    "'seats[*].win_rate<0.3'. Can be repeated.",
)
def command(
    map_name: str,
    variants: tuple[str, ...],
    as_json: bool,
    report: Path | None,
    advise: bool,
    requirements: list[Requirement],
    **run: Any,
) -> None:
    """Play many bot games, and say what to change. Ctrl-C reports the games so far."""
    from mapkit.documents.backups import write_outputs
    from mapkit.documents.writing import refuse_inputs
    from mapkit.maps.simulate import Plan, simulate, with_advice

    if report and report.suffix.lower() == ".json":
        raise click.BadParameter("the report is HTML; --json prints JSON", param_hint="--report")
    loaded = open_map(map_name, variants)
    refuse_inputs([report] if report else [], loaded.inputs)
    say_if_interpreted(loaded)
    if requirements:
        # One game shows which figures there are, so that a typing slip costs no long run.
        _unmet(requirements, simulate(loaded, run["players"], games=1, bots=run["bots"]))
    with stop_on_interrupt() as stop:
        with progress_bar("Playing", STOP_EARLY) as progress:
            playtest = simulate(loaded, **run, progress=progress, stop=stop)
        if advise or report:
            with progress_bar("Trying edits") as progress:
                plan = Plan(jobs=run["jobs"], progress=progress, stop=stop)
                playtest = with_advice(loaded, playtest, plan)
    if as_json:
        print_json(playtest.to_json())
    else:
        click.echo(playtest.summary())
    if report:
        from mapkit.play.report.page import report_page

        show_notes(write_outputs({report: report_page(playtest).encode()}, loaded.inputs))
        click.echo(f"Wrote {report}", err=True)
    if unmet := _unmet(requirements, playtest):
        raise click.ClickException("\n".join(unmet))


def _unmet(requirements: list[Requirement], playtest: "Playtest") -> list[str]:
    if requirements and playtest.interrupted:
        return ["the run was stopped early, so its requirements were not judged"]
    figures = playtest.to_json() if requirements else {}
    unmet = []
    for requirement in requirements:
        try:
            failures = requirement.failures(figures)
        except BadRequirement as error:
            raise click.BadParameter(str(error), param_hint="--require") from error
        if len(failures) > _FAILURES_SHOWN:
            failures[_FAILURES_SHOWN:] = [f"and {len(failures) - _FAILURES_SHOWN} more"]
        if failures:
            unmet.append(f"{requirement.text} is not met: {', '.join(failures)}")
    return unmet
