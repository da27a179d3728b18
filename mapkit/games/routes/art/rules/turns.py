"""The rules of set-up and of a turn, at one player count."""

from collections.abc import Iterator

from mapkit.games.routes.art.rules.terms import WORDED_DECKS, Terms
from mapkit.games.routes.model.costs import Cost, cost_of
from mapkit.games.routes.model.map import Route, RouteMap
from mapkit.games.routes.model.pairs import Pairs
from mapkit.games.routes.model.rules import Deal, RouteRules
from mapkit.paper.printed_words import Wording


class TurnRules(Terms):
    """Each rule yields its sentences, and none where the map makes no use of it."""

    def __init__(self, map: RouteMap, say: Wording) -> None:
        super().__init__(map, say)
        self.decks = list(dict.fromkeys(ticket.deck for ticket in map.tickets))
        self.specials = list(dict.fromkeys(r.special for r in map.routes if r.special))

    def dealt(self, deal: Deal) -> dict[str, int]:
        return {deck: count for deck, count in deal.deal.items() if count and deck in self.decks}

    def kept(self, deal: Deal) -> int:
        return min(deal.keep, sum(self.dealt(deal).values()))

    def tickets_in(self, deal: Deal) -> str:
        parts = (self._tickets(deck, count) for deck, count in self.dealt(deal).items())
        return self.say.join(parts)

    def _tickets(self, deck: str, count: int) -> str:
        if deck in WORDED_DECKS:
            return self.say(f"rules.tickets.{deck}", count=count)
        return self.say("rules.tickets_from", count=count, name=deck)

    def set_up_cards(self, rules: RouteRules, players: int) -> Iterator[str]:
        yield self.say("rules.setup.shuffle")
        if rules.cards.hand:
            yield self.say("rules.setup.hand", count=rules.cards.hand)
        if rules.face_up.size:
            yield self.say("rules.setup.row", count=rules.face_up.size)

    def set_up_tickets(self, rules: RouteRules, players: int) -> Iterator[str]:
        deal = rules.tickets.setup
        if self.decks:
            yield self.say("rules.setup.piles", count=len(self.decks))
        if self.dealt(deal):
            yield self.say("rules.setup.tickets", tickets=self.tickets_in(deal))
            yield from self._keeping(deal)
        drawn = self.dealt(rules.tickets.draw)
        for deck in self.decks:
            if deck not in drawn:
                yield self.say(
                    "rules.setup.put_away", deck=self.say.in_a_sentence(self.deck_title(deck))
                )

    def _keeping(self, deal: Deal) -> Iterator[str]:
        kept = self.kept(deal)
        if kept == sum(self.dealt(deal).values()):
            yield self.say("rules.keep_all", count=kept)
            return
        yield self.say("rules.keep", count=kept) if kept else self.say("rules.keep_any")
        yield self.say(f"rules.rejects.{deal.rejects}")

    def drawing_cards(self, rules: RouteRules, players: int) -> Iterator[str]:
        say, row = self.say, rules.face_up
        yield say("rules.draw.row" if row.size else "rules.draw.blind", count=rules.cards.draw)
        if row.size:
            yield say("rules.draw.refill")
        if row.size and rules.cards.locomotives:
            if rules.cards.draw > 1:
                costly = row.locomotive_takes_turn
                yield say("rules.draw.locomotive" if costly else "rules.draw.free_locomotive")
            if row.redeal_at and row.redeal_at <= row.size and row.most_redeals:
                yield say("rules.draw.redeal", count=row.redeal_at, most=row.most_redeals)
        yield say("rules.draw.empty")

    def claiming(self, rules: RouteRules, players: int) -> Iterator[str]:
        yield self.say("rules.claim")
        if rules.cards.locomotives:
            wild = rules.locomotives.wild_on_routes
            yield self.say("rules.claim.wild" if wild else "rules.claim.not_wild")
        yield self.say("rules.claim.score")

    def doubles(self, rules: RouteRules, players: int) -> Iterator[str]:
        if not Pairs(self.map).has_doubles:
            return
        yield self.say("rules.doubles")
        if rules.doubles.close(players):
            spared = not rules.doubles.close(players, on_bonus_line=bool(self.map.bonus_lines))
            yield self.say("rules.doubles.close_off_lines" if spared else "rules.doubles.close")

    def ferries(self, rules: RouteRules, players: int) -> Iterator[str]:
        if any(route.locomotives for route in self.map.routes):
            wild = rules.locomotives.wild_on_ferries
            yield self.say("rules.ferry")
            yield self.say("rules.ferry.wild" if wild else "rules.ferry.not_wild")
            if count := rules.locomotives.ferry_substitute:
                yield self.say("rules.ferry.substitute", count=count)

    def special(self, name: str, rules: RouteRules) -> Iterator[str]:
        say = self.say
        routes = [route for route in self.map.routes if route.special == name]
        cost = cost_of(routes[0], rules)
        wild = {cost_of(route, rules).wild for route in routes}
        if cost.reveal:
            yield from self._revealing(cost, True in wild)
        if len(wild) == 1 and rules.cards.locomotives and not self._is_usual(routes, rules):
            yield say("rules.special.wild" if cost.wild else "rules.special.not_wild")
        if cost.for_card:
            yield say("rules.special.substitute", count=cost.for_card)

    def _is_usual(self, routes: list[Route], rules: RouteRules) -> bool:
        """Whether locomotives do on these routes what they would do without the special."""
        plain = [route.model_copy(update={"special": None}) for route in routes]
        pairs = zip(routes, plain, strict=True)
        return all(cost_of(one, rules).wild == cost_of(other, rules).wild for one, other in pairs)

    def _revealing(self, cost: Cost, wild: bool) -> Iterator[str]:
        say = self.say
        yield say("rules.special.reveal", count=cost.reveal)
        counted = "with_locomotives" if cost.revealed_locomotives_count else "color_only"
        yield say(f"rules.special.{counted}")
        if wild:
            yield say("rules.special.all_locomotives")
        yield say("rules.special.withdraw")

    def drawing_tickets(self, rules: RouteRules, players: int) -> Iterator[str]:
        deal = rules.tickets.draw
        if self.dealt(deal):
            yield self.say("rules.more_tickets", tickets=self.tickets_in(deal))
            yield from self._keeping(deal)

    def stations(self, rules: RouteRules, players: int) -> Iterator[str]:
        if rules.stations and rules.stations.count:
            yield self.say("rules.station")
            for index, cost in enumerate(rules.stations.costs[: rules.stations.count]):
                yield self.say("rules.station.cost", nth=self.say(f"nth.{index + 1}"), count=cost)
            if rules.cards.locomotives:
                wild = rules.locomotives.wild_on_stations
                yield self.say("rules.station.wild" if wild else "rules.station.not_wild")
            yield self.say("rules.station.borrow")

    def ending(self, rules: RouteRules, players: int) -> Iterator[str]:
        count = rules.ending.trains
        yield self.say("rules.end" if count else "rules.end.none_left", count=count)
        yield from self.awaited_stocks(rules, players)
        yield self.say("rules.end.stalled", count=rules.ending.idle_rounds)

    def awaited_stocks(self, rules: RouteRules, players: int) -> Iterator[str]:
        if things := [
            self.so_many(most, name, rules) for name, most in rules.ending.stocks.items()
        ]:
            yield self.say("ending.stocks", things=self.say.join(things))

    def new_rejects(self, rules: RouteRules, players: int) -> Iterator[str]:
        """For the rules card: rejects that come round again, which players would not expect."""
        for key, deal in (("setup", rules.tickets.setup), ("more_tickets", rules.tickets.draw)):
            if deal.rejects in ("discard", "shuffle") and self.kept(deal) < sum(
                self.dealt(deal).values()
            ):
                text = " ".join(self._keeping(deal))
                yield self.say("own.sentence", name=self.say(f"rules.{key}.title"), text=text)
