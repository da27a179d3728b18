"""The text of a table, and a stop where its encoding can only be guessed."""

import codecs
import re
from pathlib import Path

from mapkit.documents.decoding import decode
from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.tables.table import shortened

_WINDOWS = "cp1252"
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_OPTION = (
    "name its encoding, such as --encoding cp1252 (Windows), cp1250 (Central Europe), "
    "cp1251 (Cyrillic), mac-roman or cp850 (DOS), or save it as UTF-8"
)
_LETTER = "[A-Za-zÀ-ÖØ-öø-ÿ]"
# Windows-1252 reads almost any bytes. Other encodings show as words that no language has.
_NOT_A_WORD = re.compile(
    f"[a-zß-ÿ][À-ÖØ-ÞŒŠŽŸ]|[À-ÖØ-öø-ÿ]{{5}}|{_LETTER}[¡-¬¯±³µ¶¸¹»-¿„”›‹÷]{_LETTER}"
    f"|{_LETTER}[ƒ†‡ˆ‰˜„¿¢£¤¥¦¾]|[ƒ†‡ˆ‰˜]{_LETTER}|[ÃÂ][\u0080-¿–-›]"
)
_RARE_IN_WINDOWS = re.compile(f"[ŠšŽžŒŸ]|(?<={_LETTER})”(?<![“”].)")
_USUAL_IN_WINDOWS = re.compile(r"[À-ÿ“]|\bŠ[a-z]{2}|[a-z]ž[aeiou]")


def table_text(data: bytes, path: Path, encoding: str | None) -> tuple[str, str]:
    """The text, and the name of its encoding where that is worth telling."""
    if encoding and _shows_its_encoding(data):
        encoding = None  # The option is for the other files.
    try:
        return decode(data, path, encoding), encoding or ""
    except InvalidFile as error:
        line = error.findings[0].line
        if encoding or data.startswith(_MARKS):
            cause = f"the text is not {encoding or 'what its byte order mark says'} here"
            raise MapkitError(f"{path}, row {line}: {cause}; {_OPTION}") from error
    text = data.decode(_WINDOWS, "replace")
    odd = re.search("\ufffd", text) or _NOT_A_WORD.search(text)
    if not odd and not _USUAL_IN_WINDOWS.search(text) and text.count("”") != 2:
        odd = _RARE_IN_WINDOWS.search(text)
    if odd:
        line = len(re.findall(r"\r\n?|\n", text[: odd.start()])) + 1
        around = re.split(r"[\r\n]", text[odd.start() : odd.end() + 15])[0]
        before = re.split(r"[\r\n]", text[max(odd.start() - 15, 0) : odd.start()])[-1]
        raise MapkitError(
            f"{path}, row {line}: the text is not UTF-8, and as Windows-1252 it reads "
            f'"{shortened(before + around)}"; {_OPTION}'
        )
    return text, "Windows-1252"


def _shows_its_encoding(data: bytes) -> bool:
    """Whether it has a byte order mark, or letters beyond ASCII that are all good UTF-8."""
    as_utf8 = not data.isascii() and "\ufffd" not in data.decode("utf-8", "replace")
    return data.startswith(_MARKS) or (as_utf8 and b"\0" not in data)
