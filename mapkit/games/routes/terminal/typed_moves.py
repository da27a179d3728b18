"""From what a person typed to the action that they meant."""

import re
from collections.abc import Iterable

from mapkit.documents.names import plain, suggestion
from mapkit.games.routes.engine import codes
from mapkit.games.routes.engine.action_names import cards_in_words
from mapkit.games.routes.engine.game import RouteGame
from mapkit.games.routes.engine.ids import LOCOMOTIVE
from mapkit.games.routes.engine.view import RouteView
from mapkit.games.routes.model.names import way_name
from mapkit.games.routes.model.pairs import Pairs
from mapkit.games.routes.terminal.own_rules import counter_label
from mapkit.play.protocols import IllegalAction

_ONE_WORD = {
    "draw": codes.BLIND,
    "tickets": codes.TICKETS,
    "withdraw": codes.WITHDRAW,
    "pass": codes.PASS,
}
_VERBS = (*_ONE_WORD, "take", "keep", "claim", "station", "give", "pay", "choose")


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,+\-–]+", plain(text))


def _matching(typed: list[str], names: Iterable[str]) -> list[str]:
    """The names that were typed in full, or else those that start so."""
    text, spelt = " ".join(typed), {name: " ".join(_words(name)) for name in names}
    whole = [name for name, words in spelt.items() if words == text]
    return whole or [name for name, words in spelt.items() if text and words.startswith(text)]


class Reader:
    def __init__(self, game: RouteGame, view: RouteView) -> None:
        self.map, self.rules, self.view = game.map, game.rules, view
        self.cards: list[str] = game.tables.ids.card_names
        self.pairs = Pairs(self.map).tracks
        self.cities = [city.name for city in game.map.cities]
        self.legal = {action: view.describe(action) for action in view.legal_actions()}

    def action(self, typed: str) -> int:
        for action in self.legal:
            if self.view.action_name(action) == typed:
                return action
        if not _words(typed):
            raise IllegalAction("type a move, or help")
        action = self._parse(_words(typed))
        if reason := self.view.refusal(action):
            raise IllegalAction(reason)
        return action

    def _parse(self, words: list[str]) -> int:
        if self.view.seat.offer_size and (words[0].isdigit() or words == ["all"]):
            return self._keep(words)
        verb, rest = words[0], words[1:]
        if self._legal("choose") or verb == "choose":
            return self._choose(rest if verb in ("choose", "take") else words)
        if verb in _ONE_WORD:
            return codes.TICKETS if rest == ["tickets"] else _ONE_WORD[verb]
        if verb == "take":
            return self._take(rest)
        if verb == "keep":
            return self._keep(rest)
        if verb == "give":
            return self.view.action(codes.SUBSTITUTE, self.cards.index(self._card(rest)))
        if verb == "pay":
            return self._payment(self._legal("pay"), rest, codes.PAY)
        if verb == "station":
            return self._station(rest)
        if verb == "claim" or self._pairs_named(words):
            return self._claim(rest if verb == "claim" else words)
        raise IllegalAction(f'"{verb}" is not a move{suggestion(verb, _VERBS)}')

    def _take(self, words: list[str]) -> int:
        row = self.view.to_json()["face_up"]
        slots = {str(slot + 1): slot for slot in range(len(row))}
        if words and words[0] in slots:
            return self.view.action(codes.FACE_UP, slots[words[0]])
        if not words or words[0].isdigit() or self._card(words) not in row:
            raise IllegalAction("name a face-up card by its number or its colour")
        return self.view.action(codes.FACE_UP, row.index(self._card(words)))

    def _keep(self, words: list[str]) -> int:
        bits = {str(place + 1): 1 << place for place in range(self.view.seat.offer_size)}
        chosen = {"all": set(bits), "none": set()}.get(" ".join(words), set(words))
        if bits and not chosen <= set(bits):
            raise IllegalAction(f"the tickets on offer are 1 to {len(bits)}")
        if len(chosen) < self.view.seat.must_keep:
            raise IllegalAction(f"keep at least {self.view.seat.must_keep} of the tickets")
        return self.view.action(codes.KEEP, sum(bits.get(number, 0) for number in chosen))

    def _choose(self, words: list[str]) -> int:
        options = {self.legal[action]["counter"]: action for action in self._legal("choose")}
        if not options:
            raise IllegalAction("there is nothing to choose just now")
        numbers = {str(number): name for number, name in enumerate(options, 1)}
        labels = {counter_label(self.rules, name): name for name in options}
        names = labels | {name: name for name in options}
        named = {names[each] for each in _matching(words, names)}
        if len(words) == 1 and words[0] in numbers:
            named = {numbers[words[0]]}
        if len(named) != 1:
            hint = suggestion(" ".join(words), labels)
            raise IllegalAction(f"choose one by its number or its name{hint}")
        return options[named.pop()]

    def _station(self, words: list[str]) -> int:
        if not self.view.tables.stations:
            raise IllegalAction("this game has no stations")
        for split in range(len(words), 0, -1):
            if len(named := _matching(words[:split], self.cities)) == 1:
                here = [a for a in self._legal("station") if self.legal[a]["city"] == named[0]]
                attempt = self.view.action(codes.STATION, self.cities.index(named[0]))
                return self._payment(here, words[split:], attempt)
        raise IllegalAction(f"name one city{suggestion(' '.join(words), self.cities)}")

    def _claim(self, words: list[str]) -> int:
        named = self._pairs_named(words)
        for split in range(1, 0 if named else len(words)):
            one, other = (_matching(part, self.cities) for part in (words[:split], words[split:]))
            if len(one) == len(other) == 1:
                raise IllegalAction(f"no route joins {one[0]} and {other[0]}")
        if len(named) != 1:
            choices = [way_name(*sorted(pair)) for pair in named or self.pairs]
            raise IllegalAction(
                f"name one route by its cities{suggestion('-'.join(words), choices)}"
            )
        ((pair, rest),) = named.items()
        tracks = self.pairs[pair]
        for track in tracks:
            own_id = _words(self.map.routes[track].id or "")
            if own_id and rest[: len(own_id)] == own_id:
                tracks, rest = [track], rest[len(own_id) :]
        claims = [
            action for action in self._legal("claim") if self.legal[action]["track"] in tracks
        ]
        track = max(tracks, key=lambda track: self.view.board.is_open(track, self.view.player))
        return self._payment(claims, rest, self.view.action(codes.CLAIM, track))

    def _pairs_named(self, words: list[str]) -> dict[frozenset[str], list[str]]:
        """The routes that the first words can name, with the words left over; longest names win."""
        for end in range(len(words), 1, -1):
            named = {
                frozenset((one, other)): words[end:]
                for split in range(1, end)
                for one in _matching(words[:split], self.cities)
                for other in _matching(words[split:end], self.cities)
                if frozenset((one, other)) in self.pairs
            }
            if named:
                return named
        return {}

    def _payment(self, actions: list[int], words: list[str], attempt: int) -> int:
        """The one payment that fits the words, with as few locomotives as they allow."""
        if not actions:
            raise IllegalAction(
                self.view.refusal_to_start(attempt) or "your cards do not pay for it"
            )
        fitting = actions
        for card, count in self._cards_named(words).items():
            paid = {action: self.legal[action]["cards"].get(card, 0) for action in fitting}
            fitting = [a for a in fitting if (paid[a] > 0 if count is None else paid[a] == count)]
        least = min(map(self._extravagance, fitting), default=None)
        choices = [action for action in fitting if self._extravagance(action) == least]
        if len({self._how_paid(action) for action in choices}) == 1:
            return choices[0]
        offers = " or ".join(dict.fromkeys(map(self._how_paid, choices or actions)))
        raise IllegalAction(f"say how to pay: {offers}")

    def _extravagance(self, action: int) -> tuple[int, int, bool]:
        facts = self.legal[action]
        # Naming a colour most likely means the track of that colour, and not its gray twin.
        is_gray = "track" in facts and self.view.tables.tracks.color[facts["track"]] < 0
        return facts.get("substitutes", 0), facts["cards"].get(LOCOMOTIVE, 0), is_gray

    def _how_paid(self, action: int) -> str:
        return cards_in_words(self.legal[action]["cards"])

    def _cards_named(self, words: list[str]) -> dict[str, int | None]:
        named: dict[str, int | None] = {}
        count = None
        for word in words:
            if word.isdecimal() and len(word) < 4:
                count = int(word)
            elif word != "with":
                named[self._card([word])], count = count, None
        return named

    def _card(self, words: list[str]) -> str:
        named = _matching(words, self.cards) or _matching([" ".join(words)[:-1]], [LOCOMOTIVE])
        if len(named) != 1:
            typed = " ".join(words)
            raise IllegalAction(f'"{typed}" names no one card{suggestion(typed, self.cards)}')
        return named[0]

    def _legal(self, kind: str) -> list[int]:
        return [action for action, facts in self.legal.items() if facts["kind"] == kind]
