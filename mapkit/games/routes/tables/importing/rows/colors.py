"""The colours in a table of routes."""

from collections.abc import Collection, Mapping

from mapkit.documents.errors import MapkitError
from mapkit.documents.names import closest, plain, suggestion
from mapkit.documents.tables.table import Row, shortened
from mapkit.documents.wording import listed
from mapkit.games.routes.model.map import GRAY
from mapkit.games.routes.tables import vocabulary
from mapkit.games.routes.tables.color_codes import color_of_code
from mapkit.games.routes.tables.entries import folded
from mapkit.games.routes.tables.importing.columns.column_guess import color_words
from mapkit.games.routes.tables.importing.columns.table_roles import UNUSED, TableRoles
from mapkit.games.routes.tables.importing.questions import SOME_COLOR, Hint, Question

_MOST_SHOWN, _MOST_ASKED = 12, 30
_SHARED_LETTERS = ("B", "b", "G", "g")


class Palette:
    def __init__(self, in_rules: Collection[str], given: Mapping[str, str]) -> None:
        self.names = [*in_rules, GRAY]
        self._own = {folded(name): name for name in self.names}
        self._told = set(given)
        self._given: dict[str, str] = {}
        self._plain: dict[str, str] = {}
        for word, color in given.items():
            if (found := self._known(color)) is None:
                hint = suggestion(color, self.names)
                raise MapkitError(f'--color {word}={color}: no colour is named "{color}"{hint}')
            self._given[word] = found
            self._given.setdefault(folded(word), found)
            # Accents are hard to type in some terminals, so sarga=yellow also settles "sárga".
            self._plain.setdefault(plain(word), found)

    def _known(self, word: str) -> str | None:
        return self._own.get(folded(word)) or vocabulary.color(word) or color_of_code(word)

    def _color(self, word: str) -> str | None:
        given = self._given.get(word) or self._given.get(folded(word))
        return given or self._known(word) or self._plain.get(plain(word))

    def _words(self, cell: str) -> list[str]:
        if not cell.strip("-–— ") or cell.lower() == "n/a":
            return []
        return [cell] if self._color(cell) and "/" not in cell else color_words(cell) or [cell]

    def check(self, reading: TableRoles) -> None:
        """Stop at the words that are not known or may be misread, and tell how they are read."""
        first_rows: dict[str, Row] = {}
        spelling: dict[str, str] = {}
        for row in reading.table.rows:
            for word in (w for cell in reading.cells(row, "color") for w in self._words(cell)):
                # A single letter's case may be what tells black from blue.
                same = word if word in _SHARED_LETTERS else folded(word)
                first_rows.setdefault(spelling.setdefault(same, word), row)
        if unknown := [word for word in first_rows if self._color(word) is None]:
            raise self._question(unknown, first_rows, reading)
        self._doubt_codes(first_rows, reading)
        turned = [
            f"{w} = {self._color(w)}"
            for w in first_rows
            if folded(w) != folded(str(self._color(w)))
        ]
        if any(not self.of(reading, row) for row in reading.table.rows):
            turned.append(
                f"{'an empty cell' if reading.has('color') else 'no column, so all'} = {GRAY}"
            )
        if turned:
            reading.remarks.append(f"colours: {', '.join(turned)}")

    def _question(self, words: list[str], rows: Mapping[str, Row], reading: TableRoles) -> Question:
        table, first = reading.table, rows[words[0]]
        if table.separator == " " and words[0].isdigit() and len(words) < len(rows):
            cause = "the cells are out of step; put quotes around a name that has a space in it"
            return Question(table.error(cause, first))
        hints = []
        if len(words) <= _MOST_ASKED:
            likely = {
                word: (word[3:] and closest(word, self.names)) or SOME_COLOR for word in words
            }
            some = f"with {listed(self.names, 'or')} for {SOME_COLOR}"
            hints.append(
                Hint(some if SOME_COLOR in likely.values() else "if that is a slip", colors=likely)
            )
        if len(words) == len(rows) > 1 and not reading.told:
            hints.append(reading.hint_for(dict.fromkeys(reading.indexes("color"), UNUSED)))
        shown = listed((f'"{shortened(word)}"' for word in words), most=_MOST_SHOWN)
        cause = f"the colours {shown} are" if words[1:] else f"the colour {shown} is"
        return Question(table.error(f"{cause} not known", first), hints, "type the colour's name")

    def _doubt_codes(self, rows: Mapping[str, Row], reading: TableRoles) -> None:
        """Nobody has two codes for one colour, so one of them is likely to mean another."""
        read = {word: self._color(word) for word in rows}
        free = [name for name in self.names if name not in read.values()]
        for word, color in read.items():
            if color == GRAY or word in self._told or not (len(word) < 3 or word[0] == "#"):
                continue
            others = [name for name in free if name.startswith(folded(word))]
            twins = [w for w in read if w != word and read[w] == color]
            twins = [w for w in twins if others or len(w) < 3 or (w[0] == word[0] == "#" and free)]
            if twins and (
                folded(word) not in map(folded, self._told) or folded(word) in map(folded, twins)
            ):
                hints = [
                    Hint(f'if "{word}" is {c}', colors={word: c}) for c in [*others, str(color)]
                ]
                if not others:
                    some = f"if it is another, with that for {SOME_COLOR}"
                    hints.append(Hint(some, colors={word: SOME_COLOR}))
                cause = f'both "{word}" and "{twins[0]}" would be {color}'
                raise Question(reading.table.error(cause, rows[word]), hints)

    def of(self, reading: TableRoles, row: Row) -> list[str]:
        """The colour of each track in a row; none where the row does not say."""
        found: list[str] = []
        for turn, index in enumerate(reading.indexes("color")):
            # Where a later colour column is never left empty, "none" there means no track.
            no_track = vocabulary.flag(row[index]) is False and all(reading.columns[index].cells)
            if turn and no_track:
                continue
            colors = [self._color(word) or GRAY for word in self._words(row[index])]
            found += [GRAY, *colors] if turn and colors and not found else colors
        return found
