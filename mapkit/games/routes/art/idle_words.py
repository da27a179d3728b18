"""The phrases for rules that a map does not have, which nobody need translate for it."""

from mapkit.games.routes.art.rules.rule_text import RuleText
from mapkit.games.routes.art.rules.rulebook import route_rulebook
from mapkit.games.routes.art.style import WORDS
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.paper.printed_words import ENGLISH, Wording, by_key, words_in_file

# Phrases for cards, pieces and the legend, which only drawing them would ask for.
_DRAWN = ("own.", "mark.", "pieces.", "ticket.card.", "award.card.", "award.majorities.short")
# Headings that are asked for even when nothing stands under them.
_ALWAYS = {"own.title", "counter.title", "counter.offers.title", "counter.tokens.title"}


def idle_words(loaded: LoadedRoutes, say: Wording) -> set[str]:
    """Words every rule without drawing anything, and gives the keys that were not asked for."""
    manual = RuleText(loaded, say)
    route_rulebook(manual, [], [])
    for _, rule in (*manual.awards(own=True, naming=False), *manual.claims(naming=False)):
        manual.text(rule)
    for players, rules in loaded.rules.items():
        for award in manual.scoring.awards(rules, players):
            if award.in_force.is_own:
                _ = award.summary(), *award.cards(), *award.paying()
    sentences, own = _keys("rules"), _keys("counts") | _keys("own_rules")
    # Headings and ordinals also serve the score pad and the cards.
    kept = {key for key in sentences if key.endswith(".title") or key.count(".") < 2}
    if (own - _ALWAYS) & say.asked or any(route.amount for route in loaded.map.routes):
        kept |= {
            key for key in own if key.startswith(_DRAWN) or key.endswith((".short", ".amount"))
        }
    return (sentences | own) - kept - say.asked


def _keys(part: str) -> set[str]:
    return set(by_key(words_in_file(WORDS / f"{part}.{ENGLISH}.json")))
