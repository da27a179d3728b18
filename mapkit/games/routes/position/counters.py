"""Each player's counters: as the routes give them, or where those leave a choice, as stated."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from mapkit.documents.wording import listed, shown
from mapkit.games.routes.engine.game import RouteGame
from mapkit.games.routes.model.position import Position
from mapkit.games.routes.position.faults import AMBIGUOUS, TOO_MANY, WRONG_COUNTER, Faults
from mapkit.games.routes.position.pieces import Claim
from mapkit.games.routes.rules.counters import counters_in_bag
from mapkit.games.routes.rules.track_costs import PAYMENTS


@dataclass(frozen=True)
class _Account:
    """What one player's claims can have done to one counter."""

    start: int
    # Gained while the stock lasted; and perhaps chosen, among offers or tokens.
    gained: int
    chosen: int
    # Perhaps paid by whoever claimed the other track of a double.
    income: int
    # The dearest first.
    tolls: list[int]

    def most(self, loans: int = 0) -> int:
        return self.start + self.gained + self.chosen + self.income - sum(self.tolls[loans:])


class TableCounters:
    def __init__(
        self, game: RouteGame, position: Position, claims: Sequence[Claim], faults: Faults
    ) -> None:
        self._map, self._rules, self._players = game.map, game.rules, position.players
        self._claims, self._faults = claims, faults
        self._seats = range(len(position.players))
        self._in_bag = counters_in_bag(game.map, game.rules)
        self._accounts = [
            {name: self._account(seat, name) for name in self._rules.counters}
            for seat in self._seats
        ]

    def held(self) -> list[dict[str, int | None]]:
        """By seat. None is a counter that is not known, and that no award asks for."""
        held = [self._of_player(seat) for seat in self._seats]
        for name in self._rules.counters:
            self._check_total(name, [own[name] or 0 for own in held])
        return held

    def _own(self, seat: int) -> list[Claim]:
        return [claim for claim in self._claims if claim.seat == seat]

    def _account(self, seat: int, name: str) -> _Account:
        own = self._own(seat)
        offers = [set(claim.route.offers) for claim in own if name in claim.route.offers]
        alone = offers.count({name})
        pairs = {claim.route.pair for claim in own}
        twins = (c for c in self._claims if c.seat != seat and c.route.pair in pairs)
        return _Account(
            start=self._rules.counters[name].start,
            gained=alone + sum(claim.total(name, "gain") for claim in own),
            chosen=len(offers) - alone + self._tokens_met(seat) * (name in self._in_bag),
            income=sum(claim.total(name, "pay_twin") for claim in twins),
            tolls=sorted(filter(None, (c.total(name, *PAYMENTS) for c in own)), reverse=True),
        )

    def _tokens_met(self, seat: int) -> int:
        visits = Counter(city for claim in self._own(seat) for city in claim.route.places)
        return sum(min(city.tokens, visits[city.name]) for city in self._map.cities)

    def _loans(self, seat: int, name: str) -> tuple[int, int]:
        """The fewest and the most tolls in a counter for which a player took another instead."""
        account = self._accounts[seat][name]
        if not self._rules.counters[name].instead or sum(account.tolls) <= account.start:
            return 0, 0
        most = len(account.tolls)
        return next(loans for loans in range(most + 1) if account.most(loans) >= 0), most

    def _taken_instead(self, seat: int, name: str) -> tuple[int, int]:
        owed = (other for other, each in self._rules.counters.items() if each.instead == name)
        loans = [self._loans(seat, other) for other in owed]
        return sum(fewest for fewest, _ in loans), sum(most for _, most in loans)

    def _bounds(self, seat: int, name: str) -> tuple[int, int]:
        counter, account = self._rules.counters[name], self._accounts[seat][name]
        fewest, most_instead = self._taken_instead(seat, name)
        sure, loans = account.gained + fewest, self._loans(seat, name)[1]
        stated = self._players[seat].counters
        if stated is not None and counter.instead and not self._is_spent(counter.instead):
            loans = min(loans, stated.get(counter.instead, 0 if name in stated else loans))
        most = account.most(loans) + most_instead
        if counter.stock is not None:
            spare = counter.stock - counter.start * len(self._seats)
            sure = min(sure, max(0, spare - (self._demand(name) - sure)))
            most = min(most, counter.stock)
        return max(0, account.start + sure - sum(account.tolls)), most

    def _is_spent(self, name: str) -> bool:
        return any(name in entry.pay for entry in self._rules.on_claim.values())

    def _demand(self, name: str) -> int:
        """The most that can have been taken from a counter's stock."""
        laid_out = sum(city.tokens for city in self._map.cities) * (name in self._in_bag)
        accounts = [(seat, self._accounts[seat][name]) for seat in self._seats]
        taken = (
            a.gained + a.chosen + a.income + self._taken_instead(s, name)[1] for s, a in accounts
        )
        return laid_out + sum(taken)

    def _of_player(self, seat: int) -> dict[str, int | None]:
        player, path = self._players[seat], ("players", seat, "counters")
        stated, held, missing = player.counters or {}, {}, []
        for name in stated:
            self._faults.is_known(name, self._rules.counters, "counter", (*path, name))
        # With no routes to hold them against, a player's counters are taken on trust.
        can_tell = seat not in self._faults.in_doubt and bool(self._own(seat))
        for name, counter in self._rules.counters.items():
            least, most = self._bounds(seat, name)
            is_zero = player.counters is not None and least == counter.start == 0
            held[name] = stated.get(name, least if least >= most or is_zero else None)
            if can_tell and (most < 0 or not least <= stated.get(name, least) <= most):
                self._refuse(seat, name, least, most)
            elif can_tell and held[name] is None and self._is_scored(name):
                missing.append(name)
        if missing:
            message = (
                f"the routes do not tell how many {player.name} holds of "
                f'{listed(map(shown, missing), most=9)}; say so under "counters", '
                f"such as {shown({missing[0]: self._bounds(seat, missing[0])[1]})}"
            )
            self._faults.add(AMBIGUOUS, path if player.counters else path[:2], message, seat)
        elif can_tell and seat not in self._faults.in_doubt:
            self._check_choices(seat, held)
        return held

    def _is_scored(self, name: str) -> bool:
        return any(name in (*a.counters, a.unless) for a in self._rules.scoring.values())

    def _refuse(self, seat: int, name: str, least: int, most: int) -> None:
        player, account = self._players[seat], self._accounts[seat][name]
        if most < 0:
            toll, instead = sum(account.tolls), self._rules.counters[name].instead
            more = f"; did they take more of {shown(instead)}?" if instead else ""
            message = (
                f"{player.name}'s routes take {toll} of {shown(name)}, but they can have had only "
                f"{account.most() + toll}{more}"
            )
            self._faults.add(TOO_MANY, ("players", seat, "routes"), message, seat)
            return
        given = (player.counters or {})[name]
        message = (
            f"{player.name}'s routes leave {least if least == most else f'{least} to {most}'} of "
            f"{shown(name)}, not {given}; correct the number or the routes"
        )
        self._faults.add(WRONG_COUNTER, ("players", seat, "counters", name), message, seat)

    def _check_choices(self, seat: int, held: dict[str, int | None]) -> None:
        """Each offer and each token gives one counter, whichever was chosen."""
        offers = sum(len(set(claim.route.offers)) > 1 for claim in self._own(seat))
        choices, taken = offers + self._tokens_met(seat), 0
        for name, account in self._accounts[seat].items():
            otherwise = account.most(self._loans(seat, name)[1]) - account.chosen
            taken += max(0, (held[name] or 0) - otherwise - self._taken_instead(seat, name)[1])
        if taken > choices:
            message = (
                f"{self._players[seat].name} holds {taken} from offers and tokens, but their "
                f"routes give at most {choices}; correct the numbers or the routes"
            )
            self._faults.add(WRONG_COUNTER, ("players", seat, "counters"), message, seat)

    def _check_total(self, name: str, held: list[int]) -> None:
        stating = [seat for seat in self._seats if name in (self._players[seat].counters or {})]
        if not stating or any(f.path[-1] == name for f in self._faults.found):
            return
        stock, most = self._rules.counters[name].stock, self._most_at_the_table(name)
        if stock is not None and sum(held) > stock:
            reason = f"there are only {stock:,}"
        elif sum(held) > most and not self._faults.in_doubt and all(map(self._own, stating)):
            reason = f"their routes leave at most {most:,}"
        else:
            return
        message = f"the players hold {sum(held):,} of {shown(name)} in all, but {reason}"
        self._faults.add(TOO_MANY, ("players", stating[-1], "counters", name), message)

    def _most_at_the_table(self, name: str) -> int:
        """Of those who share a double, the first paid the bank."""
        tolls: dict[frozenset[str], list[int]] = {}
        for claim in self._claims:
            tolls.setdefault(claim.route.pair, []).append(claim.total(name, "pay_twin"))
        passed_on = sum(sum(each) - min(each) for each in tolls.values())
        accounts = [(seat, self._accounts[seat][name]) for seat in self._seats]
        return passed_on + sum(
            account.most(self._loans(seat, name)[1])
            - account.income
            + self._taken_instead(seat, name)[1]
            for seat, account in accounts
        )
