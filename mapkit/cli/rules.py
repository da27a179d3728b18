import click

from mapkit.cli.common import json_option, print_rows, show_problems, variant_option


@click.command("rules")
@click.argument("name", metavar="MAP_OR_RULESET")
@variant_option
@json_option
def command(name: str, variants: tuple[str, ...], as_json: bool) -> None:
    """Show the rules in force, after inheritance.

    With --json, they come as a whole ruleset that extends no other.
    """
    from mapkit.documents.json.formatting import format_json
    from mapkit.documents.model import in_language
    from mapkit.maps.load import find_map_or_ruleset
    from mapkit.tasks.rules_summary import summarise_rules

    summary = summarise_rules(find_map_or_ruleset(name), variants)
    show_problems(summary.findings)
    if as_json:
        click.echo(format_json(summary.ruleset), nl=False)
        return
    layers = [*summary.sources, *(f"--variant {variant}" for variant in variants)]
    print_rows([("Rules of", summary.ruleset["name"]), ("Layers", ", then ".join(layers))])
    click.echo()
    print_rows(list(summary.rows()))
    if offered := summary.ruleset.get("variants"):
        click.echo()
        print_rows(
            [
                (f"--variant {key}", in_language(offered[key]["description"], "en"))
                for key in offered
            ]
        )
