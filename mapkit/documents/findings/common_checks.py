"""The checks that every file meets, whatever its family."""

from mapkit.documents.findings.finding import Check


def _unsound(code: str, summary: str) -> Check:
    return Check(code, "error", summary, stops_drafts=True, reads=())


UNREADABLE = _unsound("unreadable", "The file is missing, or cannot be opened.")
ENCODING = _unsound("encoding", "The file is not text in UTF-8 or UTF-16.")
LIMIT = _unsound("limit", "The file, a list or a number is larger than mapkit takes.")
JSON_SYNTAX = _unsound(
    "json-syntax", "The text is not JSON: a comment, a stray or missing comma, a curly quote."
)
DUPLICATE_KEY = _unsound("duplicate-key", "An object has the same key twice.")
BAD_CHARACTER = _unsound(
    "bad-character", "A text holds a control character, or half of a surrogate pair."
)
NEWER_FORMAT = _unsound("newer-format", "The file needs a newer mapkit.")
UNKNOWN_KEY = _unsound("unknown-key", "A key is not part of the format.")
MISSING_KEY = _unsound("missing-key", "A required key or setting is missing.")
WRONG_TYPE = _unsound("wrong-type", 'A value is of the wrong kind, such as `"3"` for `3`.')
BAD_VALUE = _unsound("bad-value", "A value is out of range, or not one of the choices.")
UNKNOWN_RULESET = _unsound("unknown-ruleset", "A ruleset cannot be found.")
WRONG_RULESET = _unsound("wrong-ruleset", "A ruleset is for another family of games.")
RULESET_CYCLE = _unsound("ruleset-cycle", "Rulesets extend each other in a circle.")
UNKNOWN_THEME = Check("unknown-theme", "error", "A theme cannot be found.", reads=())
THEME_CYCLE = Check("theme-cycle", "error", "Themes extend each other in a circle.")
THEME_FILE = Check("theme-file", "error", "A theme names a font or a picture that cannot be used.")
COARSE_PICTURE = Check(
    "coarse-picture", "warning", "A picture has too few pixels to print sharply.", reads=()
)
PRINT_FILE = Check(
    "print-file",
    "warning",
    "A font, picture, coast or file of words is missing or damaged.",
    reads=(),
)
MISSING_LETTER = Check(
    "missing-letter", "warning", "No font has a letter that is printed.", reads=()
)
PRINT_WORDS = Check(
    "print-words",
    "warning",
    "`print.words` has an unknown key or blank, or a language has no words.",
    reads=(),
)
PAPER_SIZE = Check(
    "paper-size", "warning", "The cards or the board's sheets do not fit the paper.", reads=()
)
UNTRANSLATED = Check(
    "untranslated", "note", "A map in another language would print some of its words in English."
)
PLAYER_RANGE = _unsound("player-range", "`players.min` is above `players.max`.")
UNUSED_PLAYER_COUNT = Check(
    "unused-player-count", "warning", "`by_players` has settings for a count that cannot play."
)
BAD_IGNORE = Check(
    "bad-ignore", "warning", "`ignore` names an unknown code, or an error.", reads=()
)
