"""The colours, special costs and decks that a map's rules let its tables name."""

from pathlib import Path
from typing import Any

from mapkit.documents import limits, shipped
from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.json.editing import moved
from mapkit.documents.json.formatting import format_json
from mapkit.documents.json.source import Source
from mapkit.documents.names import suggestion
from mapkit.documents.rulesets import inheritance
from mapkit.games.routes.tables.vocabulary import key, meaning, words
from mapkit.maps.validation.run import Validation


def ruleset_from(option: str, target: Path) -> str:
    """What the map calls the ruleset that --ruleset names: a path starts from the map."""
    if option not in shipped.rulesets() and not Path(option).is_file():
        if (target.parent / option).is_file():
            return option
        hint = suggestion(option, shipped.rulesets())
        raise MapkitError(f'--ruleset {option}: no ruleset or file is named "{option}"{hint}')
    return str(moved({"ruleset": option}, Path(), target.parent)["ruleset"])


class RulesetWords:
    def __init__(self, head: dict[str, Any], target: Path) -> None:
        layers = _layers(head, target)
        counts = (None, *range(1, limits.PLAYERS + 1))
        every = [inheritance.resolve(layers, players) for players in counts]
        self.colors = _keys(every, "cards", "colors")
        self.decks = _keys(every, "tickets", "setup", "deal") | _keys(
            every, "tickets", "draw", "deal"
        )
        self.amounts = '"amount"' in format_json(
            [_keys(every, "on_claim"), _keys(every, "scoring")]
        )
        scores = _keys(every, "route_points").items()
        self.route_points = {int(n): p for n, p in scores if n.isdecimal() and isinstance(p, int)}
        # Each special cost, by its own name and by what it is called in print.
        self.specials: dict[str, str] = {}
        specials = _keys(every, "specials")
        for name, special in specials.items():
            label = special.get("label") if isinstance(special, dict) else None
            labels = label.values() if isinstance(label, dict) else [label or name]
            self.specials |= {short: name for label in labels for short in _short(str(label))}
        self.specials |= {key(name): name for name in specials}
        self.specials.pop("", None)


def _short(label: str) -> list[str]:
    """A column for the "Angry landowner" may be headed with just the last word."""
    return [key(label), *(word for word in words(label)[-1:] if not meaning(word).roles)]


def _layers(head: dict[str, Any], target: Path) -> list[inheritance.Layer]:
    own: dict[str, Any] = {
        setting: head[setting] for setting in ("ruleset", "rules") if setting in head
    }
    bare = {"name": "bare", "cities": [], "routes": [], **own}
    validation = Validation(Source.parse(format_json(bare), target))
    if validation.layers is not None:
        return validation.layers
    findings = validation.log.findings
    if elsewhere := [finding for finding in findings if finding.file != str(target)]:
        raise InvalidFile(elsewhere)
    causes = "; ".join(finding.message for finding in findings)
    raise MapkitError(f"{target}: {causes}; pick another ruleset")


def _keys(every: list[dict[str, Any]], *path: str) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for settings in every:
        inner: Any = settings
        for step in path:
            inner = inner.get(step) if isinstance(inner, dict) else None
        found |= inner if isinstance(inner, dict) else {}
    return found
