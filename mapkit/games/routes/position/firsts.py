"""Who came first, for bonus lines and every other award where that matters."""

from collections.abc import Sequence

from mapkit.documents.findings.finding import JsonPath
from mapkit.documents.wording import listed, shown
from mapkit.games.routes.engine.game import Holdings, RouteGame
from mapkit.games.routes.model.map import BonusLine
from mapkit.games.routes.model.position import Position
from mapkit.games.routes.position.faults import AMBIGUOUS, TAKEN, UNFINISHED, Faults
from mapkit.games.routes.rules.awards import AwardInForce


class Firsts:
    def __init__(
        self, game: RouteGame, position: Position, holdings: Sequence[Holdings], faults: Faults
    ) -> None:
        self._game, self._holdings, self._faults = game, holdings, faults
        self._stated = {"bonus_lines": position.bonus_lines, "firsts": position.firsts}
        self._awards = {n: a for n, a in enumerate(game.tables.ids.awards) if a.has_order}

    def orders(self) -> dict[int, list[int]]:
        """For each award with an order, all who reached its mark, in that order."""
        for key, noun in (("bonus_lines", "bonus line"), ("firsts", "award with an order")):
            known = [award.name for award in self._awards.values() if _path(award)[0] == key]
            for name in self._stated[key]:
                self._faults.is_known(name, known, noun, (key, name))
        if not self._awards:
            return {}
        state = self._game.end_position(self._holdings, {})
        done = {number: state.board.order_of(number) for number in self._awards}
        given = {number: self._given(number, done[number]) for number in self._awards}
        rest = {n: [seat for seat in done[n] if seat not in given[n]] for n in self._awards}
        for number in self._undecided(given, rest):
            self._ask(self._awards[number], given[number], rest[number])
        return {number: given[number] + rest[number] for number in self._awards}

    def _names_given(self, award: AwardInForce) -> list[str] | None:
        return self._stated[str(_path(award)[0])].get(award.name)

    def _given(self, number: int, done: list[int]) -> list[int]:
        award, names, order = self._awards[number], self._faults.names, list[int]()
        if award.award.by_rank and award.count.at_start(award):
            return list(range(len(names)))  # All got their first one at set-up, in seat order.
        can_fall = award.count.can_fall(award)
        if can_fall and award.award.first and self._names_given(award) is None:
            message = (
                f"the end does not show who reached {shown(award.name)} during play; give the "
                f'order under "firsts", or {shown(award.name)}: [] if nobody did'
            )
            self._faults.add(AMBIGUOUS, _path(award), message)
            return done
        for place, name in enumerate(self._names_given(award) or ()):
            path = (*_path(award), place)
            if not self._faults.is_known(name, names, "player", path):
                continue
            seat = names.index(name)
            if seat in order:
                self._faults.add(TAKEN, path, f"{name} can complete {award.name} only once")
                continue
            if seat not in done and seat not in self._faults.in_doubt and not can_fall:
                message = f"{name} has not completed {award.name}: {self._lack(award, seat)}"
                self._faults.add(UNFINISHED, path, message)
            order.append(seat)
        return order

    def _lack(self, award: AwardInForce, seat: int) -> str:
        own = {self._game.map.routes[track].pair for track in self._holdings[seat].tracks}
        stretches = BonusLine.model_construct(via=award.award.via or []).stretches
        gaps = [f"{name} is missing" for pair, name in stretches.items() if pair not in own]
        needed = award.award.at_least if award.award.first else 1
        return gaps[0] if gaps else f"it takes a count of {needed}"

    def _undecided(self, given: dict[int, list[int]], rest: dict[int, list[int]]) -> list[int]:
        """The awards that pay otherwise when those who were not listed change places."""
        unsure = [
            number
            for number, award in self._awards.items()
            if len(rest[number]) > 1 and len(given[number]) == len(self._names_given(award) or ())
        ]
        payouts: dict[int, set[tuple[int, ...]]] = {number: set() for number in unsure}
        for turn in range(max((len(rest[number]) for number in unsure), default=0)):
            orders = {n: given[n] + _rotated(rest[n], turn) for n in unsure}
            scores = self._game.end_position(self._holdings, orders).scored().scores
            for number in unsure:
                payouts[number].add(tuple(score.won[number] for score in scores))
        return [number for number in unsure if len(payouts[number]) > 1]

    def _ask(self, award: AwardInForce, given: list[int], rest: list[int]) -> None:
        names, path = self._faults.names, _path(award)
        who, example = listed(names[seat] for seat in rest), [names[seat] for seat in given + rest]
        what = f"{who} completed {award.name}; give the order"
        if award.award.by_rank:
            what = f"{award.name} is tied; give the order in which {who} got their first one"
        message = f'{what} under "{path[0]}", such as {shown(award.name)}: {shown(example)}'
        self._faults.add(AMBIGUOUS, path, message)


def _path(award: AwardInForce) -> JsonPath:
    return "firsts" if award.is_own else "bonus_lines", award.name


def _rotated(seats: list[int], turn: int) -> list[int]:
    turn %= len(seats)
    return seats[turn:] + seats[:turn]
