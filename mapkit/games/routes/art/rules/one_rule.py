"""One rule of a designer's own in words, as the rulebook has it."""

from pathlib import Path
from typing import Literal, NamedTuple

from mapkit.documents.errors import MapkitError
from mapkit.documents.names import suggestion
from mapkit.games.routes.art.rules.claim_rules import ClaimText
from mapkit.games.routes.art.rules.counters import CounterRules
from mapkit.games.routes.art.rules.scoring import Scoring
from mapkit.games.routes.art.style import WORDS
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.rules import RouteRules
from mapkit.paper.printed_words import Wording, own_words

Section = Literal["scoring", "on_claim", "counters", "seats"]


class WordedRule(NamedTuple):
    title: str
    sentences: list[str]


def word_rule(
    map: RouteMap,
    rules: RouteRules,
    section: Section,
    name: str,
    *,
    language: str | None = None,
    players: int | None = None,
    folder: Path = Path(),
) -> WordedRule:
    """The rule `name` in one section of the rules. It need not pass the checks yet.

    The language is by default the map's, whose `print.words` then apply; they are looked for in
    `folder`.
    """
    if name not in (known := getattr(rules, section)):
        raise MapkitError(f'"{section}" has no rule "{name}"{suggestion(name, known)}')
    language = language or map.print.language
    own = own_words(map.print.words, folder) if language == map.print.language else {}
    say = Wording(language, own, [WORDS])
    counters = CounterRules(map, say)
    if section == "scoring":
        awards = Scoring(map, say).awards(rules, players or rules.players.max)
        award = next(award for award in awards if award.in_force.path == (section, name))
        return WordedRule(award.title, list(award.sentences()))
    if section == "on_claim":
        entry = ClaimText(counters, name, rules)
        return WordedRule(entry.title, list(entry.sentences()))
    if section == "counters":
        return WordedRule(counters.counter(name, rules), list(counters.one(name, rules)))
    return WordedRule(say("seat.title"), list(counters.seat(name, rules)))
