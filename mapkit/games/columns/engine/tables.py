"""A column game's components as integer tables."""

from mapkit.games.columns.engine.pieces import NONE, Column
from mapkit.games.columns.model.map import ColumnMap
from mapkit.games.columns.model.rules import ColumnRules


class Tables:
    """Cards are numbered by colour and then by number, so a sorted hand reads like one.

    Copies of a card share its id, and the conductor has the last one.
    """

    def __init__(self, map: ColumnMap, rules: ColumnRules, players: int) -> None:
        self.map = map
        self.rules = rules
        self.players = players
        self.color_names = [color.name for color in map.colors]
        self.tram_names = [tram.name for tram in map.trams]
        self.prices = [tram.price for tram in map.trams]
        self.multipliers = [tram.multiplier for tram in map.trams]
        self.tram_stack = tuple(
            kind for kind, tram in enumerate(map.trams) for _ in range(tram.copies)
        )
        self.highest_number = map.numbers[-1]

        stations = sorted(map.stations, key=lambda station: station.number)
        faces = [(color, station) for color in range(len(map.colors)) for station in stations]
        self.conductor = len(faces)
        self.color_of = [color for color, _ in faces] + [NONE]
        self.number_of = [station.number for _, station in faces] + [0]
        self.points_of = [rules.points_of(number) for number in self.number_of]
        self.card_names = [f"{self.color_names[color]} {face.number}" for color, face in faces]
        self.card_names.append("conductor")
        self.deck = [card for card, (_, face) in enumerate(faces) for _ in range(face.copies)]
        self.deck += [self.conductor] * map.conductors

    def extended(self, column: Column, card: int) -> Column:
        """The column with one more card."""
        color, top, points, cards, tram, earned = column
        if card != self.conductor:
            color, top = self.color_of[card], self.number_of[card]
        return Column(color, top, points + self.points_of[card], (*cards, card), tram, earned)

    def worth(self, column: Column) -> int:
        """What a column scores now. It scores nothing until it has a tram."""
        return 0 if column.tram == NONE else column.points * self.multipliers[column.tram]
