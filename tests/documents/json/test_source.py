import json
from pathlib import Path

import pytest

from mapkit.documents import limits
from mapkit.documents.decoding import decode
from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.findings.common_checks import BAD_VALUE
from mapkit.documents.json.source import Source

FILE = Path("map.json")
TEXT = '{\n  "name": "Malmö",\n  "a/b~\\u00e5": [1, {"to": "Lund"}]\n}'


def refusals(text):
    with pytest.raises(InvalidFile) as raised:
        Source.parse(text, FILE)
    return raised.value.findings


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_value_is_found_by_line_and_column_whatever_ends_the_lines(newline):
    source = Source.parse(TEXT.replace("\n", newline), FILE)
    finding = source.locate(BAD_VALUE.at(("a/b~å", 1, "to"), ""))
    assert (finding.line, finding.column, finding.pointer) == (3, 28, "/a~1b~0å/1/to")
    excerpt = finding.excerpt
    assert excerpt.text[excerpt.start : excerpt.start + excerpt.width] == '"Lund"'


def test_a_missing_value_is_found_at_what_would_hold_it():
    finding = Source.parse(TEXT, FILE).locate(BAD_VALUE.at(("a/b~å", 1, "from"), ""))
    assert (finding.line, finding.column) == (3, 21)


def test_the_excerpt_of_a_very_long_line_is_cut_round_the_value():
    source = Source.parse(json.dumps(list(range(5000))), FILE)
    excerpt = source.locate(BAD_VALUE.at((4000,), "")).excerpt
    assert len(excerpt.text) < 150
    assert excerpt.text[excerpt.start : excerpt.start + excerpt.width] == "4000"


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_unicode_reads_the_same_with_or_without_a_byte_order_mark(encoding, mark):
    assert decode((mark + TEXT).encode(encoding), FILE) == TEXT


def test_an_old_code_page_is_read_only_where_the_caller_allows_it():
    assert decode(TEXT.encode("cp1252"), FILE, fallback="cp1252") == TEXT
    with pytest.raises(InvalidFile, match=r"map.json:2:16: .*save the file as UTF-8"):
        decode(TEXT.encode("cp1252"), FILE)


def test_an_unknown_encoding_is_refused():
    with pytest.raises(MapkitError, match="not the name of a text encoding"):
        decode(b"x", FILE, "klingon")


@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        ('{"a": 1 // one\n}', 9, "no comments"),
        ('{/* one */ "a": 1}', 2, "no comments"),
        ('{"a": 1, // one\n"b": 2}', 10, "no comments"),
        ('{"a": [1, 2, ]}', 12, "trailing comma"),
        ('{"a": 1,\n}', 8, "trailing comma"),
        ("{“a”: 1}", 2, "curly quotes"),
        ('{"a": “Lund”}', 7, "curly quotes"),
        ('{"a": "Lund”, "b": 1}', 12, "curly quotes"),
        ('{"a": "Lund”\n}', 12, "curly quotes"),
        ('{"a": "Lund”}', 12, "curly quotes"),
        ("{'a': 1}", 2, "single quotes"),
        ('{"a": 1\n "b": 2}', 8, "comma is missing"),
        ('{"a":\u00a01}', 6, "U+00A0"),
        ('{"lat": 55,6}', 11, "with a point"),
        ('{"a": True}', 7, "as true"),
        ("{a: 1}", 2, "double quotes"),
        ('{"a": "C:\\maps"}', 10, "backslash"),
        ('{"a": [1, 2', 12, "ends too early"),
        ('{"a": [{} "b": 1}', 11, "closing bracket"),
        ("{} {}", 4, "goes on after"),
        ("from,to,length", 1, "mapkit import"),
        ("", 1, "is empty"),
        ('{"a": "NaN", "b": -1.5e3, "c": NaN}', 32, "no NaN"),
        ('{"a": -Infinity}', 7, "no -Infinity"),
        ('{"a": 1e200, "b": 1e999}', 19, "too large"),
        ('{"a": ' + "9" * 5000 + "}", 7, "too large"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_slip_in_the_syntax_is_named_at_its_place(text, column, words):
    [finding] = refusals(text)
    assert (finding.code, finding.line, finding.column) == ("json-syntax", 1, column)
    assert words in finding.message


def test_every_slip_that_has_a_plain_mend_is_reported_in_one_run():
    text = '{\n// towns\n"a": [1,],\n"b": “x”\n"c": 2,\n}'
    source = Source.parse(text, FILE, tolerant=True)
    assert [flaw.line for flaw in source.flaws] == [2, 3, 4, 4, 5]
    assert source.data == {"a": [1], "b": "x", "c": 2}


def test_what_looks_like_a_slip_is_fine_inside_a_text():
    data = {"a": "“x”, // y,] NaN \\u0000 \t\n", "b": "🚂"}
    assert Source.parse(json.dumps(data), FILE).data == data


def test_a_repeated_key_is_reported_with_the_line_of_the_first():
    [finding] = refusals('{"a": [{"to": 1,\n "t\\u006f": 2}]}')
    assert (finding.code, finding.line, finding.pointer) == ("duplicate-key", 2, "/a/0/to")
    assert "line 1" in finding.message


@pytest.mark.parametrize("letter", ["\\u0000", "\\u001b", "\\b", "\\ud800", "\\udc00", "\x9b"])
def test_a_character_that_cannot_be_printed_is_refused(letter):
    [finding] = refusals(f'{{"a": "x{letter}"}}')
    assert (finding.code, finding.column) == ("bad-character", 9)


@pytest.mark.parametrize("depth", [limits.NESTING + 1, 100_000])
def test_nesting_past_the_limit_is_refused_where_it_passes_it(depth):
    [finding] = refusals("[" * depth + "]" * depth)
    assert (finding.code, finding.column) == ("limit", limits.NESTING + 1)


def test_nesting_up_to_the_limit_is_read():
    assert Source.parse("[" * limits.NESTING + "]" * limits.NESTING, FILE).data


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    (tmp_path / "big.json").write_bytes(b" " * (limits.FILE_BYTES + 1))
    with pytest.raises(InvalidFile, match="limit of 16 MB"):
        Source.read(tmp_path / "big.json")
