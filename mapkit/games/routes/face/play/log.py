"""A move in words, with all that followed from it.

A line with `only` is for that player's eyes alone, and a line with `news` is about an award.
"""

from collections.abc import Iterator

from mapkit.documents.json.values import Json
from mapkit.documents.wording import counted
from mapkit.games.routes.engine.action_names import cards_in_words
from mapkit.games.routes.engine.state import RouteState
from mapkit.games.routes.face.play.table import is_goal
from mapkit.games.routes.face.play.titles import Titles, signed
from mapkit.games.routes.rules.awards import AwardInForce

_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
# These change with nearly every move, or have lines of their own.
_UNTOLD_ARMS = ("trains", "stations", "counters", "kinds")


class MoveLog:
    """Made just before a move, and asked for its lines just after."""

    def __init__(self, state: RouteState, action: int, titles: Titles, table: Json) -> None:
        self._state, self._titles, self._before = state, titles, table
        self._ids, self._player = state.tables.ids, state.current_player
        self._view = state.view(self._player)
        self._facts = self._view.describe(action)
        self._counters = self._held()

    def lines(self, table: Json) -> list[Json]:
        lines = [*self._move(), *self._claim(table), *self._counters_changed(), *self._news(table)]
        return [{"player": self._player, **line} for line in lines]

    def _move(self) -> Iterator[Json]:
        facts = self._facts
        cards = facts.get("cards", {})
        paid = cards_in_words(cards)
        match facts["kind"]:
            case "draw":
                yield {"text": "draws from the deck", "cards": {"": 1}}
                yield from self._drawn()
            case "take":
                yield {"text": f"takes a face-up {facts['card']}", "cards": {facts["card"]: 1}}
            case "tickets":
                yield {"text": "draws tickets"}
            case "keep":
                offered = counted(self._view.seat.offer_size, "ticket")
                yield {"text": f"keeps {len(facts['tickets'])} of {offered}"}
            case "claim":
                track = facts["track"]
                verb = "tries for" if self._state.tables.tracks.reveal[track] else "claims"
                text = f"{verb} {self._titles.track(track)} with {paid}"
                yield {"text": text, "cards": cards, "track": track}
                yield from self._revealed()
            case "station":
                text = f"builds a station in {self._titles.place(facts['city'])} with {paid}"
                yield {"text": text, "cards": cards, "city": facts["city"]}
            case "substitute":
                card = facts["card"]
                yield {"text": f"adds 1 {card} as a substitute", "cards": {card: 1}}
                yield from self._revealed()
            case "pay":
                yield {"text": f"pays {paid} more", "cards": cards}
            case "withdraw":
                yield {"text": "takes the cards back"}
            case "choose":
                where = f"in {self._titles.place(facts['city'])}" if facts["city"] else "on offer"
                yield {"text": f"chooses among what is {where}"}
            case _:
                yield {"text": "passes"}

    def _drawn(self) -> Iterator[Json]:
        before, now = self._view.seat.cards, self._state.seats[self._player].cards
        for card, name in enumerate(self._ids.card_names):
            if now[card] > before[card]:
                yield {"text": f"gets 1 {name}", "cards": {name: 1}, "only": self._player}

    def _revealed(self) -> Iterator[Json]:
        """Everybody sees the cards that are turned over, also when they cost nothing."""
        facts, payment = self._state.view(self._player).to_json(), self._state.board.payment
        if facts["phase"] == "substitute" or not self._state.tables.tracks.reveal[payment.track]:
            return
        names = self._ids.card_names
        turned = {name: n for card, name in enumerate(names) if (n := payment.revealed[card])}
        is_due = facts["phase"] == "extra cost"
        outcome = f"{payment.owed} more {names[payment.color]}" if is_due else "nothing more"
        yield {"text": f"turns over {cards_in_words(turned)}: {outcome} to pay", "cards": turned}

    def _claim(self, table: Json) -> Iterator[Json]:
        if self._state.board.claims == self._view.board.claims:
            return
        track = self._state.board.payment.track
        before, now = self._before["players"][self._player], table["players"][self._player]
        if track in table["shared"]:
            text = "opens it for everyone's tickets"
        else:
            points = counted(now["route_points"] - before["route_points"], "point")
            text = f"scores {points}"
        yield {"text": text, "track": track, "built": True}
        for source in now["rule_points"] | before["rule_points"]:
            if won := now["rule_points"].get(source, 0) - before["rule_points"].get(source, 0):
                yield {"text": f"scores {signed(won)} for {self._titles.rule(source)}"}
        paid = sum(self._facts.get("cards", {}).values()) + (self._facts["kind"] == "substitute")
        if drawn := now["cards"] - before["cards"] + paid:
            yield {"text": f"draws {counted(drawn, 'card')}", "cards": {"": drawn}}

    def _held(self) -> dict[tuple[int, str], int]:
        return {
            (player, name): self._state.board.held(player, number)
            for player in range(self._ids.players)
            for number, name in enumerate(self._ids.counter_names)
        }

    def _counters_changed(self) -> Iterator[Json]:
        held = sorted(self._held().items(), key=lambda each: each[0][0] != self._player)
        for (player, name), count in held:
            if change := count - self._counters[player, name]:
                verb, title = "gets" if change > 0 else "pays", self._titles.counter(name)
                line = {"player": player, "text": f"{verb} {abs(change)} × {title}"}
                yield line | ({"only": player} if self._ids.rules.counters[name].secret else {})

    def _news(self, table: Json) -> Iterator[Json]:
        for before, now in zip(self._before["awards"], table["awards"], strict=True):
            award = self._ids.awards[now["award"]]
            for player, text in self._award_news(award, before, now):
                yield {"player": player, "text": text, "news": True}
        if self._before["last_turns"] is None and table["last_turns"] is not None:
            yield {"text": "starts the last round: everyone has one more turn", "news": True}

    def _award_news(
        self, award: AwardInForce, before: Json, now: Json
    ) -> Iterator[tuple[int, str]]:
        title, payouts = self._titles.award(award), self._state.tables.awards[now["award"]]
        if award.award.first:
            for place in range(len(before["firsts"]), len(now["firsts"])):
                prize = signed(payouts.prize(place))
                yield now["firsts"][place], f"is {_PLACES[place]} to complete {title}: {prize}"
            return
        if now["counts"] is None or award.count.arm in _UNTOLD_ARMS:
            return
        for player, (had, has) in enumerate(zip(before["counts"], now["counts"], strict=True)):
            if has <= had:
                continue
            best = max([0, *(n for rival, n in enumerate(before["counts"]) if rival != player)])
            if is_goal(award):
                prize = "" if payouts.by_place else f": {signed(payouts.paid_for(has))} at the end"
                yield player, f"completes {title}{prize}"
            elif not payouts.by_place:
                yield player, f"is now at {has} in {title}"
            elif had <= best <= has and payouts.is_ranked(has):
                lead = "takes" if has > best else "shares"
                yield player, f"{lead} the lead in {title}, with {has}"
