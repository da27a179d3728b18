"""The text of a table, and a stop where its encoding can only be guessed."""

import codecs
import re
import unicodedata
from pathlib import Path

from mapkit.documents.decoding import decode
from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.tables.table import shortened

_WINDOWS = "cp1252"
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_RIVALS = ("cp1250", _WINDOWS, "cp1254", "cp1257", "cp1251", "mac-roman", "cp850", "cp852", "cp932")
_LETTER = "[A-Za-zÀ-ÖØ-öø-ÿ]"
# Windows-1252 reads almost any bytes. Other encodings show as words that no language has.
_NOT_A_WORD = re.compile(
    f"[a-zß-ÿ][À-ÖØ-ÞŒŠŽŸ]|[À-ÖØ-öø-ÿ]{{5}}|{_LETTER}[¡-¬¯±³µ¶¸-¿„”›‹÷]{_LETTER}"
    f"|{_LETTER}[ƒ†‡ˆ‰˜„¿¢£¤¥¦¾¹]|[ƒ†‡ˆ‰˜£¥¯¼¾³ª]{_LETTER}|[ÃÂ][\u0080-¿–-›]|[a-z]{{3}}³"
    # Letters where their own languages never put them: Gdañsk, Plzeò, Bacãu, Dêbica and Gyõr.
    "|ñ(?![aeiouáéíóú])|[aeo][òèæ]|è[aou]|È[a-y]|[ìù][a-z]|ã[a-df-np-rt-z]|ê[bdgkz]|[yzt]õ(?!e)"
    "|[œŒ][^uiln]|ø[íáéì]|[PTB]øe|[a-z]þ|Ý[sznd]|[dk]ý[nrşk]"
)
_RARE_IN_WINDOWS = re.compile(f"[ŠšŽžŒŸ]|(?<={_LETTER})”(?<![“”].)")
_USUAL_IN_WINDOWS = re.compile(r"[À-ÿ“]|\bŠ[a-z]{2}|[a-z]ž[aeiou]")
_BETWEEN_WORDS = re.compile(rb"[\x00-\x40]")


class UnclearEncoding(MapkitError):
    """`readings` has the encodings in which the odd place is a word, each with that word."""

    def __init__(self, message: str, data: bytes, odd: int) -> None:
        super().__init__(message)
        self.readings: dict[str, str] = {}
        before = _BETWEEN_WORDS.split(data[max(odd - 30, 0) : odd])[-1]
        letters = before + _BETWEEN_WORDS.split(data[odd : odd + 30])[0]
        for encoding in _RIVALS:
            word = letters.decode(encoding, "replace").strip(',;|\t\r\n" ')
            if _is_word(word) and word not in self.readings.values():
                self.readings[encoding] = word


def _is_word(text: str) -> bool:
    """Whether the letters beyond ASCII are letters, of one script, and in the usual cases."""
    words = re.split(r"[\x00-\x40’]", text)
    scripts = {unicodedata.name(letter, "?").split()[0] for letter in "".join(words)}
    cased = all(w.isalpha() and (w[1:] == w[1:].lower() or w.isupper()) for w in words if w)
    if "LATIN" in scripts and re.search(r"[^\x00-\x7f]{5}", text):
        return False
    return cased and (len(scripts) == 1 or not scripts & {"LATIN", "CYRILLIC"})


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
            first = next((n for n, byte in enumerate(data) if byte > 127), 0)
            raise UnclearEncoding(f"{path}, row {line}: {cause}", data, first) from error
    text = data.decode(_WINDOWS, "replace")
    odd = re.search("\ufffd", text) or _NOT_A_WORD.search(text)
    if not odd and not _USUAL_IN_WINDOWS.search(text) and text.count("”") != 2:
        odd = _RARE_IN_WINDOWS.search(text)
    if odd:
        line = len(re.findall(r"\r\n?|\n", text[: odd.start()])) + 1
        cause = "the text is not UTF-8, and it is not clear which encoding it has"
        raise UnclearEncoding(f"{path}, row {line}: {cause}", data, odd.start())
    # A few letters of other alphabets cannot be told from these, so show how one came out.
    sample = re.search(r"\w{0,20}[^\x00-\x7f]\w{0,20}", text)
    return text, "Windows-1252" + (f', as in "{shortened(sample[0])}"' if sample else "")


def _shows_its_encoding(data: bytes) -> bool:
    """Whether it has a byte order mark, or letters beyond ASCII that are all good UTF-8."""
    as_utf8 = not data.isascii() and "\ufffd" not in data.decode("utf-8", "replace")
    return data.startswith(_MARKS) or (as_utf8 and b"\0" not in data)
