from typing import Any

import click

from mapkit.cli import common


@click.command("info")
@common.map_argument
@common.variant_option
@common.json_option
def command(map_name: str, variants: tuple[str, ...], as_json: bool) -> None:
    """Show a map's counts and structure."""
    loaded = common.open_map(map_name, variants, draft=True)
    facts = {
        "name": loaded.map.name,
        "game": loaded.family.name,
        "players": loaded.player_counts,
        "variants": list(loaded.offered_variants),
    } | loaded.family.info(loaded)
    if as_json:
        common.print_json(facts)
    else:
        shown = {key: value for key, value in facts.items() if value not in ([], {}, None)}
        common.print_rows(
            [(key.replace("_", " ").capitalize(), _words(shown[key])) for key in shown]
        )


def _words(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_words(entry)}" for key, entry in value.items())
    return ", ".join(map(_words, value)) if isinstance(value, list | tuple) else str(value)
