"""Findings about awards and other rules: never won, always won, or worth more than all the rest."""

from collections.abc import Iterator

from mapkit.documents.findings.finding import pointer_to
from mapkit.games.routes.analysis.route_findings import SELDOM
from mapkit.games.routes.analysis.rule_outcomes import AwardOutcome, Payer, RuleOutcomes
from mapkit.play.analysis import NOTABLE, Advice, capped

# An award for being first is a race when it is won in between these shares of games.
_RARELY, _NEARLY_ALWAYS = 0.1, 0.95
# A rule swamps the game when it sets a player apart by this much more than all other points do.
_SWAMPING = 1.25
# Bonus lines and districts have codes of their own.
_HARD = {"bonus_lines": "hard-bonus-line", "districts": "hard-district"}
_EASY = {"bonus_lines": "easy-bonus-line"}


def findings(rules: RuleOutcomes) -> Iterator[Advice]:
    if rules.outcomes.tally.has_played("random"):
        return  # It aims at no award.
    named = [award for award in rules.awards if award.is_named and award.in_force.pays]
    for award in named:
        if award.is_valued:
            yield from _never_or_always(rules, award, len(named))
    payers = [(award.payer, _pointers(rules, award)) for award in rules.awards]
    for claim in rules.claims:
        if claim.payer:
            payers.append((claim.payer, _in_the_maps_rules(rules, ("on_claim", claim.name))))
    for payer, pointers in payers:
        if payer.sway.above(_SWAMPING, len(payers)) and payer.decides.value > SELDOM:
            yield _swamping(payer, pointers)


def _pointers(rules: RuleOutcomes, award: AwardOutcome) -> tuple[str, ...]:
    path = award.in_force.path
    return _in_the_maps_rules(rules, path) if award.in_force.in_rules else (pointer_to(path),)


def _in_the_maps_rules(rules: RuleOutcomes, path: tuple[str | int, ...]) -> tuple[str, ...]:
    """A rule that the map inherits has no place in it."""
    is_stated = path[1:2] and path[1] in (rules.outcomes.map.rules.get(str(path[0])) or ())
    return (pointer_to(("rules", *path)),) if is_stated else ()


def _never_or_always(rules: RuleOutcomes, award: AwardOutcome, looked_at: int) -> Iterator[Advice]:
    payer, source, is_race = award.payer, award.in_force.source, bool(award.places)
    won = award.places[0][1].happens if is_race else payer.paid
    about = _pointers(rules, award), payer.name
    if won.below(_RARELY if is_race else SELDOM, looked_at):
        how_often = f"only {won}" if won.value else "none"
        yield Advice(
            _HARD.get(source, "hard-award"),
            (NOTABLE if is_race or award.in_force.is_own else 0.15) - won.value,
            f"{payer.label} is won in {how_often} of the games.",
            f"The 95% interval is {won.interval()}.",
            "Ask less of the players, or raise its points.",
            *about,
        )
    elif is_race and won.above(_NEARLY_ALWAYS, looked_at):
        yield Advice(
            _EASY.get(source, "easy-award"),
            0.1,
            f"{payer.label} is won in {won} of games.",
            f"The 95% interval is {won.interval()}. It decides {payer.decides} of games.",
            "Ask more of the players, or lower its points, if it is meant to be a feat.",
            *about,
        )
    elif payer.even.above(1 - 2 * _RARELY, looked_at):
        yield Advice(
            _EASY.get(source, "easy-award"),
            NOTABLE * payer.even.value,
            f"{payer.label} pays every player the same in {payer.even} of games.",
            f"The 95% interval is {payer.even.interval()}. It decides {payer.decides} of games.",
            "Ask more of the players, or pay only the first or the best of them.",
            *about,
        )


def _swamping(payer: Payer, pointers: tuple[str, ...]) -> Advice:
    return Advice(
        "swamping-award",
        capped(0.2 * payer.sway.value, 0.8),
        f"{payer.label} swamps the game: it sets a player {payer.sway.value:.1f} times as far "
        "ahead of the table as all other points together do.",
        f"Without its points, {payer.decides} of games ({payer.decides.interval()}) would have "
        "another winner.",
        "Lower its points.",
        pointers,
        payer.name,
    )
