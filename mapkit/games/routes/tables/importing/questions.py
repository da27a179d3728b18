"""Where an import stops to ask. Each option that might answer is tried before it is offered."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from mapkit.documents.errors import MapkitError
from mapkit.games.routes.model.map import GRAY
from mapkit.games.routes.tables.importing.options import Options

# Stands in a hint for a colour that only the designer knows.
SOME_COLOR = "COLOR"
_MOST_TRIALS = 40
_MOST_OFFERED = 4

T = TypeVar("T")


@dataclass(frozen=True)
class Hint:
    # When it is the right answer, such as 'if "Value" holds the length'.
    when: str
    columns: str = ""
    colors: Mapping[str, str] = field(default_factory=dict)
    encoding: str = ""
    # The --columns that was given, and that this one takes the place of.
    replaces: str = ""
    # Whether it says that what was doubted is right after all.
    confirms: bool = False
    # Whether something in the table speaks for it, so that it is worth telling why it fails.
    likely: bool = True

    def is_new(self, options: Options) -> bool:
        colors = self.colors.items() - options.colors.items()
        columns = self.columns and self.columns not in options.columns
        return bool(colors or columns or self.encoding not in ("", options.encoding))

    def added_to(self, options: Options) -> Options:
        kept = [given for given in options.columns if given != self.replaces]
        colors = {word: GRAY if c == SOME_COLOR else c for word, c in self.colors.items()}
        return replace(
            options,
            columns=[*kept, self.columns] if self.columns else kept,
            colors={**options.colors, **colors},
            encoding=self.encoding or options.encoding,
            on_trial=options.on_trial | (set() if self.confirms else {self.columns}),
        )

    def __str__(self) -> str:
        if self.confirms and not self.replaces:
            # Not ready to paste, as it writes the very map that is in doubt.
            return f"{self.when}, say so by naming each column yourself (--columns)"
        colors = [("--color", f"{word}={color}") for word, color in self.colors.items()]
        given = [("--columns", self.columns), *colors, ("--encoding", self.encoding)]
        options = " ".join(f"{name} {_quoted(value)}" for name, value in given if value)
        return f"{self.when}, {'use instead' if self.replaces else 'add'} {options}"


def _quoted(value: str) -> str:
    if re.fullmatch(r"[\w=,./:+-]+", value):
        return value
    return f"'{value}'" if set(value) & set('"$`') else f'"{value}"'


class Question(MapkitError):
    """Its text names the place and the doubt. `cure` is what to change in the file."""

    def __init__(self, doubt: object, hints: Sequence[Hint] = (), cure: str = "") -> None:
        super().__init__(str(doubt))
        self.hints, self.cure = hints, cure


def with_tried_hints(attempt: Callable[[Options], T], options: Options) -> T:
    """The attempt's result, or else an error that offers the hints that lead to one."""
    try:
        return attempt(options)
    except Question as question:
        raise MapkitError("\n".join(_Trials(attempt).lines(question, options))) from question


class _Trials:
    def __init__(self, attempt: Callable[[Options], object]) -> None:
        self._attempt = attempt
        self._outcomes: dict[str, MapkitError | None] = {}

    def lines(self, question: Question, options: Options) -> list[str]:
        hints = [hint for hint in question.hints if hint.is_new(options)]
        good = [hint for hint in hints if self._gets_through(hint.added_to(options))]
        lines = [str(question), *(f"  {hint}" for hint in good[:_MOST_OFFERED])]
        if question.cure:
            lines.append(f"  {'or ' if good else ''}{question.cure}")
        # To leave a table out is little help, so say too why it cannot be read.
        if hints and hints[0] not in good and all(hint.columns.endswith("=-") for hint in good):
            stop = self._stop(hints[0].added_to(options))
            if hints[0].likely and not isinstance(stop, Question) and "--" not in str(stop):
                lines += [
                    f"{hints[0].when[:1].upper()}{hints[0].when[1:]}, mend this first:",
                    str(stop),
                ]
        elif good and (later := self._stop(good[0].added_to(options))):
            lines.append(f"There is more to settle after that: {str(later).splitlines()[0]}")
        return lines

    def _gets_through(self, options: Options) -> bool:
        """Whether it gives a map that is beyond doubt, at once or after more answers."""
        stop = self._stop(options)
        later = [h for h in stop.hints if h.is_new(options)] if isinstance(stop, Question) else []
        # An encoding that must be replaced did not get through.
        later = [hint for hint in later if not (hint.encoding and options.encoding)]
        return stop is None or any(self._gets_through(hint.added_to(options)) for hint in later)

    def _stop(self, options: Options) -> MapkitError | None:
        if repr(options) not in self._outcomes:
            if len(self._outcomes) >= _MOST_TRIALS:
                return MapkitError("too much is unclear at once; import fewer files at a time")
            try:
                self._attempt(options)
                self._outcomes[repr(options)] = None
            except MapkitError as error:
                self._outcomes[repr(options)] = error
        return self._outcomes[repr(options)]
