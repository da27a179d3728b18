"""Pictures for cards that the game does not have."""

from collections.abc import Iterator

from mapkit.documents.findings.finding import Check, Fault
from mapkit.documents.names import suggestion
from mapkit.documents.wording import shown
from mapkit.games.routes.checks.map_facts import MapFacts

UNUSED_PICTURE = Check(
    "unused-picture",
    "warning",
    "`print.train_cards` has a picture for a colour that no card has.",
    reads=("rules/cards",),
)


def check(facts: MapFacts) -> Iterator[Fault]:
    colors = (color for rules in facts.rules.values() for color in rules.cards.colors)
    cards = [*dict.fromkeys(colors), "locomotive"]
    for name in facts.map.print.train_cards:
        if name not in cards:
            message = f"no train card is {shown(name)}{suggestion(name, cards)}"
            yield UNUSED_PICTURE.at_key(("print", "train_cards", name), message)
