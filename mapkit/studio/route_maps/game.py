"""A game at one screen. The page is told only what the person in front of it may know."""

import secrets
from collections.abc import Sequence
from typing import Any, cast

from pydantic import BaseModel

from mapkit.documents.errors import MapkitError
from mapkit.documents.model import Name, in_language
from mapkit.games.routes.bots.router import tracks_to_go
from mapkit.games.routes.engine import codes
from mapkit.games.routes.engine.action_names import cards_in_words
from mapkit.games.routes.engine.view import RouteView
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.play.game_runner import bot_seed
from mapkit.play.score_sheet import verdict
from mapkit.studio.editing import Json
from mapkit.studio.error_messages import Conflict
from mapkit.tasks.record import Match

_PUBLIC = (
    *("current_player", "phase", "turns", "last_turns", "face_up", "deck", "discards"),
    *("tickets_left", "owners", "stations", "bonus_lines", "players"),
)
_PRIVATE = ("player", "hand", "must_keep", "payment")
_SEED_BITS = 53
_LOG_LINES = 200


class Seat(BaseModel):
    name: Name
    # A seat with no bot is a person's.
    bot: str | None = None


class ScreenGame:
    def __init__(self, loaded: LoadedRoutes, seats: Sequence[Seat]) -> None:
        self._people = [player for player, seat in enumerate(seats) if seat.bot is None]
        if not self._people:
            raise MapkitError("a game needs at least one person; a playtest is for bots alone")
        if len({seat.name for seat in seats}) < len(seats):
            raise MapkitError("give each player a name of their own")
        seed = secrets.randbits(_SEED_BITS)
        self.match = Match(loaded, [seat.name for seat in seats], seed)
        self._seats, self._terminal = seats, loaded.family.terminal(self.match.game)
        self._bots = {p: loaded.family.bots()[s.bot]() for p, s in enumerate(seats) if s.bot}
        for player, bot in self._bots.items():
            bot.start(bot_seed(seed, player))
        self._log: list[Json] = []
        # Whose cards are on the screen; nobody's while it changes hands.
        self._viewer = self._people[0] if len(self._people) == 1 else None
        self._id, self._steps = secrets.token_hex(4), 0
        self._let_bots_move()

    def move(self, moment: str, action: int) -> None:
        self._expect(moment)
        state = self.match.state
        if self._viewer != state.current_player or action not in state.legal_actions():
            raise MapkitError("that move is not allowed now")
        self._apply(action)
        self._let_bots_move()

    def hand_over(self, moment: str) -> None:
        """First hide the cards of the person who has finished, and then show the next one's."""
        self._expect(moment)
        current = self.match.state.current_player
        if self._viewer == current or self.match.state.is_over:
            raise MapkitError("it is not time to hand over")
        self._viewer = current if self._viewer is None else None
        self._steps += 1

    def to_json(self) -> Json:
        state, loaded = self.match.state, self.match.loaded
        view = self._view(self._people[0] if self._viewer is None else self._viewer)
        facts = view.to_json()
        return {
            "id": self._id,
            "moment": self._moment,
            "seats": [seat.model_dump() for seat in self._seats],
            "has_stations": loaded.rules[len(self._seats)].station_count > 0,
            "table": {key: facts[key] for key in _PUBLIC},
            "own": None if self._viewer is None else self._own(view, facts),
            "log": self._log[-_LOG_LINES:],
            "result": self._result() if state.is_over else None,
        }

    @property
    def _moment(self) -> str:
        return f"{self._id}-{self._steps}"

    def _expect(self, moment: str) -> None:
        if moment != self._moment:
            raise Conflict("the game has moved on in another tab")

    def _view(self, player: int) -> RouteView:
        return cast(RouteView, self.match.state.view(player))

    def _let_bots_move(self) -> None:
        state = self.match.state
        while not state.is_over and (bot := self._bots.get(state.current_player)):
            self._apply(bot.choose(state.view(state.current_player)))

    def _apply(self, action: int) -> None:
        view = self._view(self.match.state.current_player)
        said, facts = self._terminal.announce(view, action), view.describe(action)
        self.match.apply(action)
        self._steps += 1
        line = {"player": view.player, "text": said}
        if self._log[-1:] == [line] and facts["kind"] in ("draw", "take"):
            self._log[-1] = line | {"text": f"{said}, twice"}
        else:
            self._log.append(line)
        if facts["kind"] in ("claim", "substitute"):
            self._log_revealed(view.player)

    def _log_revealed(self, player: int) -> None:
        """Everybody sees the cards that are turned over, also when they cost nothing."""
        view = self._view(player)
        payment, names = view.board.payment, view.tables.ids.card_names
        if view.board.phase == codes.SUBSTITUTING or not view.tables.tracks.reveal[payment.track]:
            return
        turned = {name: n for card, name in enumerate(names) if (n := payment.revealed[card])}
        is_due = view.board.phase == codes.EXTRA_COST
        outcome = f"{payment.owed} more to pay" if is_due else "nothing more to pay"
        text = f"turns over {cards_in_words(turned)}: {outcome}"
        self._log.append({"player": player, "text": text})

    def _own(self, view: RouteView, facts: Json) -> Json:
        tracks = range(len(facts["owners"]))
        return {
            **{key: facts[key] for key in _PRIVATE},
            "tickets": [self._ticket(ticket, view) for ticket in facts["tickets"]],
            "offer": [self._ticket(ticket, view) for ticket in facts["offer"]],
            "actions": [{"action": a, **view.describe(a)} for a in view.legal_actions()],
            "closed": [view.refusal_to_start(view.action(codes.CLAIM, t)) for t in tracks],
        }

    def _ticket(self, ticket: Json, view: RouteView | None = None) -> Json:
        map = self.match.loaded.map
        if "problem" in ticket:
            return ticket | {"problem": in_language(ticket["problem"], map.print.language)}
        way = tracks_to_go(view, ticket["ticket"]) if view else None
        trains = None if way is None else sum(map.routes[track].length for track in way)
        return ticket | {"way": way, "trains": trains}

    def _result(self) -> Json:
        state, names = self.match.state, self.match.names
        sheet: list[dict[str, Any]] = [
            score | {"tickets": [self._ticket(ticket) for ticket in score["tickets"]]}
            for score in state.score_sheet()
        ]
        winners = state.winners()
        is_tied = sum(s["total"] == max(state.scores()) for s in sheet) > len(winners)
        return {
            "sheet": sheet,
            "winners": winners,
            "verdict": verdict([names[winner] for winner in winners]),
            "tie_breaks": self.match.loaded.rules[len(names)].tie_breaks if is_tied else [],
        }
