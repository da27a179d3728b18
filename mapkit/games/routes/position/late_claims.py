"""Whether a position says enough about the routes that were claimed after a stock ran out."""

from collections.abc import Sequence

from mapkit.documents.wording import shown
from mapkit.games.routes.engine.game import RouteGame
from mapkit.games.routes.model.position import Position
from mapkit.games.routes.position.faults import AMBIGUOUS, NOT_LATE, Faults
from mapkit.games.routes.position.pieces import Claim
from mapkit.games.routes.rules.counters import counters_in_bag
from mapkit.games.routes.rules.track_costs import PAYMENTS


def check_late_claims(
    game: RouteGame, position: Position, claims: Sequence[Claim], faults: Faults
) -> None:
    if faults.in_doubt:
        return
    stocks = dict.fromkeys(entry.during for entry in game.rules.on_claim.values() if entry.during)
    is_stated = any(player.late is not None for player in position.players)
    for name in stocks:
        counter = game.rules.counters[name]
        spare = (counter.stock or 0) - counter.start * game.players
        bound = [claim for claim in claims if name in claim.stocks]
        # What each claim that is said to be in time took from the stock, and what others can have.
        taken = [claim.total(name, "gain") for claim in bound if not claim.is_late]
        others = sum(_takes(game, claim, name) for claim in claims) - sum(taken)
        # A stock lasts longer than its gains show if it is paid into, or lies partly on cities.
        is_refilled = any(claim.total(name, *PAYMENTS) for claim in claims)
        is_refilled |= name in counters_in_bag(game.map, game.rules)
        has_lasted = sum(taken) + others < spare
        is_overdrawn = taken and not is_refilled and sum(taken) - max(taken) >= spare
        is_open = (
            taken and not is_stated and not has_lasted and (others or is_refilled or not all(taken))
        )
        if is_overdrawn or is_open:
            cause = (
                f"cannot have lasted for all {len(taken)}"
                if is_overdrawn
                else "may not have lasted for all"
            )
            message = (
                f"the stock of {shown(name)} {cause} of the routes that it applies to; list those "
                'that were claimed after it ran out under the player\'s "late"'
            ) + ("" if is_overdrawn else ', or write "late": []')
            last = [claim for claim in bound if not claim.is_late][-1]
            faults.add(AMBIGUOUS, last.path, message)
            faults.in_doubt.update(claim.seat for claim in bound)
        for claim in bound if has_lasted else ():
            if claim.is_late:
                message = (
                    f"{shown(name)} cannot have run out, as the routes take at most "
                    f'{sum(taken) + others} of {spare}; move {claim.route.name} to "routes"'
                )
                faults.add(NOT_LATE, claim.path, message, claim.seat)
    for claim in claims:
        if claim.is_late and not claim.stocks:
            message = f'no rule on {claim.route.name} lasts only for a stock; move it to "routes"'
            faults.add(NOT_LATE, claim.path, message)


def _takes(game: RouteGame, claim: Claim, name: str) -> int:
    """The most that a claim can have taken of a counter."""
    counters = game.rules.counters
    loans = sum(c.instead == name and claim.total(n, *PAYMENTS) > 0 for n, c in counters.items())
    ends = sum(city.tokens > 0 for city in game.map.cities if city.name in claim.route.pair)
    tokens = ends if ends and name in counters_in_bag(game.map, game.rules) else 0
    return claim.total(name, "gain") + (name in claim.route.offers) + loans + tokens
