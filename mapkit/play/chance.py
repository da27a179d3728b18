"""Seeded chance that is the same on every platform, and the bags that it draws from.

Nothing is shuffled ahead: a pile is a bag, and each card is picked as it is drawn. So every
chance outcome passes through `Chance.pick` with a name, which is what a game record keeps.
"""

from array import array
from collections.abc import Sequence

WORD = 0xFFFFFFFF


def zeros(size: int) -> "array[int]":
    """A table of C ints. It has a spare slot, as a compiled view cannot wrap an empty one."""
    return array("i", bytes(4 * (size + 1)))


class Chance:
    """The public-domain sfc32 generator, by Chris Doty-Humphrey."""

    def __init__(self, seed: int = 0, stream: int = 0) -> None:
        self.reseed(seed, stream)

    def reseed(self, seed: int, stream: int = 0) -> None:
        self.restart(seed & 0xFFFFFFFFFFFFFFFF, stream & WORD)

    def restart(self, seed: int, stream: int) -> None:
        self.a, self.b, self.c, self.counter = stream, seed & WORD, seed >> 32, 1
        for _ in range(12):
            self.next_word()

    def next_word(self) -> int:
        word = (self.a + self.b + self.counter) & WORD
        self.counter = (self.counter + 1) & WORD
        self.a = self.b ^ (self.b >> 9)
        self.b = (self.c + (self.c << 3)) & WORD
        self.c = (((self.c << 21) | (self.c >> 11)) + word) & WORD
        return word

    def below(self, bound: int) -> int:
        """A whole number from 0 up to, and not including, `bound`."""
        return self.scaled(bound)

    def scaled(self, bound: int) -> int:
        """`below` for hot loops: compiled, it is spared the look for a subclass's own version."""
        return (self.next_word() * bound) >> 32

    def pick(self, bag: "Bag") -> int:
        """The place in the bag of the item that comes up."""
        return self.scaled(bag.size)

    def copy(self) -> "Chance":
        twin = Chance()
        twin.a, twin.b, twin.c, twin.counter = self.a, self.b, self.c, self.counter
        return twin


class Bag:
    """Items in no order: a shuffled pile, or the faces of a die. `names[item]` names an item."""

    def __init__(self, names: Sequence[str], capacity: int) -> None:
        self.names = names
        self.items = zeros(capacity)
        self.size = 0

    def add(self, item: int) -> None:
        self.items[self.size] = item
        self.size += 1

    def draw(self, chance: Chance) -> int:
        place = chance.pick(self)
        item = self.items[place]
        self.size -= 1
        self.items[place] = self.items[self.size]
        return item

    def roll(self, chance: Chance) -> int:
        """Pick an item and leave it in the bag."""
        return self.items[chance.pick(self)]

    def clear(self) -> None:
        self.size = 0

    def contents(self) -> list[int]:
        return [self.items[place] for place in range(self.size)]

    def copy(self) -> "Bag":
        twin = Bag(self.names, len(self.items) - 1)
        for place in range(self.size):
            twin.add(self.items[place])
        return twin
