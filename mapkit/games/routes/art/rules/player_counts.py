"""Any setting may differ by player count, so each rule is worded for every count, and merged."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.rules import RouteRules
from mapkit.paper.printed_words import Wording, readings

Value = TypeVar("Value", bound=Hashable)


def own_line(sentence: str) -> str:
    """A sentence that `joined` sets apart, so that its heading covers nothing after it."""
    return f"\n{sentence}\n"


def joined(sentences: Iterable[str]) -> str:
    return re.sub(r" *\n\s*", "\n", " ".join(sentences)).strip("\n")


class Counts:
    def __init__(self, loaded: LoadedRoutes, say: Wording, *, leading: bool = False) -> None:
        """With `leading`, the counts come before a sentence, which suits a row of like ones."""
        self.rules, self._leading = loaded.rules, leading
        self.say = say

    def values(self, setting: Callable[[RouteRules], Value | None]) -> dict[Value, list[int]]:
        """Each value that a setting takes, with the player counts at which it does."""
        return readings(self.rules, setting)

    def sentences(self, word: Callable[[RouteRules, int], Iterable[str]]) -> list[str]:
        """What `word` says at any count, in order. What holds only at some counts names them."""
        order: list[str] = []
        holds: dict[str, list[int]] = {}
        for players, rules in self.rules.items():
            own = list(dict.fromkeys(word(rules, players)))
            for index, sentence in enumerate(own):
                if sentence not in holds:
                    later = (order.index(other) for other in own[index:] if other in holds)
                    order.insert(next(later, len(order)), sentence)
                holds.setdefault(sentence, []).append(players)
        used = sorted({players for counts in holds.values() for players in counts})
        if len(order) < 2 or len(used) == len(self.rules):
            return [self.qualified(sentence, holds[sentence]) for sentence in order]
        # A whole rule that some counts do without says so once.
        rest = (s if holds[s] == used else self.qualified(s, holds[s]) for s in order)
        return [f"{self.only(used)}.", *rest]

    def qualified(self, sentence: str, players: Sequence[int]) -> str:
        if len(players) == len(self.rules):
            return sentence
        if self._leading:
            led = self.say("own.with", players=self.say.players(players), text=sentence.strip())
            return own_line(led)
        stop = "." if sentence.endswith(".") else ""
        when = self.say("rules.with", players=self.say.players(players))
        return f"{sentence.removesuffix('.')} ({when}){stop}"

    def only(self, players: Sequence[int]) -> str:
        """A card's note that it counts only at some player counts; empty if it always does."""
        if len(players) == len(self.rules):
            return ""
        return self.say("card.only_with", players=self.say.players(players))
