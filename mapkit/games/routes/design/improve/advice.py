"""Turns the suggestions of a playtest into edits that were played."""

from dataclasses import replace

from mapkit.documents.wording import counted, listed
from mapkit.games.routes.design.improve import trials
from mapkit.games.routes.design.improve.remedies import Remedies
from mapkit.games.routes.design.improve.trials import Attempt, Bench, Stopped
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.maps.simulate import Plan
from mapkit.play.analysis import Advice, Trial
from mapkit.play.playtest import Playtest

_MOST_FINDINGS = 12
# Each edit is played as often as the map was, up to this.
_MOST_GAMES = 800


def tested_advice(loaded: LoadedRoutes, playtest: Playtest, plan: Plan) -> list[Advice]:
    """On a seed of their own, since a figure that stood out once tends to look better next time."""
    findings, games = playtest.findings(), min(playtest.tally.games, _MOST_GAMES)
    chosen = [advice for advice in findings if advice.weight >= plan.advise_from][:_MOST_FINDINGS]
    # Whatever the playtest's bots, planners try the edits: others can be far too slow for that.
    bench = Bench(
        replace(plan, games=games, bots=Plan.bots), games * (1 + trials.MOST_PLAYED * len(chosen))
    )
    seed, advised = trials.FIRST_SEED + playtest.seed, []
    try:
        baselines = bench.play(loaded, [playtest.tally.players], seed) if chosen else []
        known = trials.all_subjects([playtest, *baselines])
        for advice in chosen:
            remedies = Remedies(loaded, trials.rules_of(playtest), advice, playtest.seed)
            played = trials.until_enough(trials.attempts(bench, remedies, baselines[0], known))
            advised.append(_with_trials(advice, played, games))
        bench.finish()
    except Stopped:
        pass
    untried = findings[len(advised) :]
    return advised + [
        replace(a, suggestion=f"{a.suggestion} This was not played.") for a in untried
    ]


def _with_trials(advice: Advice, played: list[Attempt], games: int) -> Advice:
    made = tuple(
        Trial(
            a.what, a.shift.gauge.name, a.shift.before.value, a.shift.after.value, games, a.helped
        )
        for a in played
    )
    if not played:
        none = "No edit was found to play, so nothing is known to help."
        return replace(advice, suggestion=f"{advice.suggestion} {none}")
    best, in_games = played[0], f"in {counted(games, 'bot game')} with it and as many without"
    if not best.helped:
        failures = listed(f"{attempt.what} ({_why_not(attempt)})" for attempt in played)
        return replace(
            advice, suggestion=f"Nothing that was tried helped: {failures}.", trials=made
        )
    suggestion = f"{best.what[0].upper()}{best.what[1:]}: {in_games}, {best.shift}."
    return replace(advice, suggestion=suggestion, trials=made, patch=best.patch)


def _why_not(attempt: Attempt) -> str:
    if attempt.side_effects:
        return f"it brought the finding {attempt.side_effects[0].code}"
    return str(attempt.shift)
