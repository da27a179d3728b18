"""The colours in a table of routes."""

from collections.abc import Collection, Mapping

from mapkit.documents.errors import MapkitError
from mapkit.documents.names import closest, plain, suggestion
from mapkit.documents.tables.table import Row, shortened
from mapkit.documents.wording import listed
from mapkit.games.routes.model.map import GRAY
from mapkit.games.routes.tables import vocabulary
from mapkit.games.routes.tables.entries import folded
from mapkit.games.routes.tables.importing.columns.column_guess import color_words
from mapkit.games.routes.tables.importing.columns.table_roles import TableRoles

_MOST_SHOWN = 12


class Palette:
    def __init__(self, in_rules: Collection[str], given: Mapping[str, str]) -> None:
        self.names = [*in_rules, GRAY]
        self._own = {folded(name): name for name in self.names}
        self._given: dict[str, str] = {}
        for word, color in given.items():
            if (found := self._known(color)) is None:
                hint = suggestion(color, self.names)
                raise MapkitError(f'--color {word}={color}: no colour is named "{color}"{hint}')
            self._given[folded(word)] = found
            self._given.setdefault(plain(word), found)

    def _known(self, word: str) -> str | None:
        return self._own.get(folded(word)) or vocabulary.color(word)

    def _color(self, word: str) -> str | None:
        # Accents are hard to type in some terminals, so sarga=yellow also settles "sárga".
        return self._given.get(folded(word)) or self._known(word) or self._given.get(plain(word))

    def _words(self, cell: str) -> list[str]:
        if not cell.strip("-–— ") or cell.lower() == "n/a":
            return []
        return [cell] if self._color(cell) and "/" not in cell else color_words(cell) or [cell]

    def check(self, reading: TableRoles) -> None:
        """Stop at the words that are not known, and tell how the others are read."""
        first_rows: dict[str, tuple[str, Row]] = {}
        for row in reading.table.rows:
            for word in (
                word for cell in reading.cells(row, "color") for word in self._words(cell)
            ):
                first_rows.setdefault(folded(word), (word, row))
        unknown = [(word, row) for word, row in first_rows.values() if self._color(word) is None]
        if unknown:
            shown = [self._refusal(word, row, reading) for word, row in unknown[:_MOST_SHOWN]]
            if len(unknown) == len(first_rows) > 1:
                shown.append(f"if these are not colours, add {_without_colors(reading)}")
            raise MapkitError("\n".join(shown))
        turned = [
            f"{word} = {self._color(word)}"
            for fold, (word, _) in first_rows.items()
            if fold not in self._own or fold in self._given
        ]
        if any(not self.of(reading, row) for row in reading.table.rows):
            turned.append(
                f"{'an empty cell' if reading.has('color') else 'no column, so all'} = {GRAY}"
            )
        if turned:
            reading.remarks.append(f"colours: {', '.join(turned)}")

    def _refusal(self, word: str, row: Row, reading: TableRoles) -> str:
        if reading.table.separator == " " and word.isdigit():
            cause = "the cells are out of step; put quotes around a name that has a space in it"
            return str(reading.table.error(cause, row))
        like = closest(word, self.names)
        option = f"{shortened(word)}={like or 'COLOR'}"
        quoted = f'"{option}"' if not word.isalnum() else option
        choices = "" if like else f", where COLOR is {listed(self.names, 'or')}"
        cause = f'the colour "{shortened(word)}" is not known; add --color {quoted}{choices}'
        return str(reading.table.error(cause, row))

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


def _without_colors(reading: TableRoles) -> str:
    reading.proposal |= dict.fromkeys(reading.indexes("color"), "-")
    return reading.option()
