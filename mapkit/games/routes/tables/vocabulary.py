"""The words that designers use, in every language that has a file in words/."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from mapkit.documents.names import normal, plain
from mapkit.documents.tables.cells import is_failed_formula

# These say little beside another word: "start city" is a start, and "colour name" a colour.
_WEAK = frozenset({"city", "name", "pair", "number", "position", "key", "type", "line"})
_LONGEST_HEADING = 80
_WORD = re.compile(r"\d+|[^\W\d_]+")
_CAMEL = re.compile(r"(?<=[a-zß-ÿ])(?=[A-ZÀ-Þ])")
_DASHES = ("", "-", "–", "—", "--")

EXACT, PIECED, PARTLY = range(3)


@dataclass(frozen=True)
class Meaning:
    """What a column with some heading may hold. "Länge" is a length or a longitude."""

    roles: frozenset[str] = frozenset()
    # Whether the heading is a known word, is pieced from known words, or is only partly known.
    rank: int = PARTLY
    # Whether it is one of a series, as "Colour 2" is.
    numbered: bool = False


@cache
def _section(name: str) -> dict[str, frozenset[str]]:
    senses = defaultdict(set)
    for file in sorted(Path(__file__).with_name("words").glob("*.json")):
        for sense, spellings in json.loads(file.read_bytes()).get(name, {}).items():
            for spelling in spellings:
                senses[key(spelling)].add(sense)
    return {spelling: frozenset(found) for spelling, found in senses.items()}


def words(text: str) -> list[str]:
    return _WORD.findall(plain(_CAMEL.sub(" ", normal(text[:_LONGEST_HEADING]))))


@lru_cache(maxsize=2**14)
def key(text: str) -> str:
    """A word without its case, accents, spaces and punctuation."""
    return "".join(words(text))


def means(cell: str, sense: str) -> bool:
    return sense in _section("words").get(key(cell), ())


def is_blank(cell: str) -> bool:
    """Whether a cell says nothing about what its column holds."""
    unknown = cell.lower() in ("null", "n/a", "na", "nan", "none")
    return cell in _DASHES or unknown or is_failed_formula(cell)


@lru_cache(maxsize=2**10)
def flag(cell: str) -> bool | None:
    """Yes or no, or None where the cell says neither."""
    if "?" in cell:
        return None
    text = re.sub(r"[.,]0+$", "", cell)
    if cell in _DASHES or cell in ("✗", "✘", "☐", "❌") or (means(text, "no") and text[0] != "-"):
        return False
    return (
        True if cell in ("✓", "✔", "☑", "✅") or (means(text, "yes") and text[0] != "-") else None
    )


def color(word: str) -> str | None:
    found = _section("colors").get(key(word), ())
    return min(found) if len(found) == 1 else None


def names_column(word: str, role: str) -> bool:
    return role in _section("columns").get(key(word), ())


@lru_cache(maxsize=2**12)
def table_kind(name: str, *, exactly: bool = False) -> str | None:
    """What a file, a sheet or a heading says it holds. In "route cards" the last word decides."""
    tables = _section("tables")
    if key(name) in tables or exactly:
        return min(tables.get(key(name), ()), default=None)
    parts = _without_game(words(name))
    pieces = [piece for part in parts for piece in _pieces(part, "tables")]
    kinds = [min(tables[piece]) for piece in pieces if piece in tables]
    return next((kind for kind in reversed(kinds) if kind in ("cities", "routes", "tickets")), None)


def _without_game(parts: list[str]) -> list[str]:
    for start in range(len(parts)):
        for end in range(len(parts), start, -1):
            if means("".join(parts[start:end]), "game"):
                return parts[:start] + parts[end:]
    return parts


def _pieces(word: str, section: str = "columns") -> list[str]:
    """A compound such as "Streckenlänge" or "startort" as its two known words."""
    known = _section(section)
    for cut in range(3, len(word) - 2) if word not in known else ():
        first, second = word[:cut], word[cut:]
        for stem in (first, *(first.removesuffix(link) for link in ("s", "n", "en", "e"))):
            if (stem in known or means(stem, "filler")) and second in known:
                return [stem, second]
    return [word]


@lru_cache(maxsize=2**12)
def meaning(heading: str) -> Meaning:
    columns = _section("columns")
    if heading in ("#", "N°", "№"):
        return Meaning(frozenset({"key"}), EXACT)
    if "°" in heading and key(heading) in ("n", "s", "e", "w"):
        return Meaning(frozenset({"lat" if key(heading) in "ns" else "lon"}), EXACT)
    if key(heading) in ("a", "b"):
        return Meaning(frozenset({"city"}), PIECED, numbered=True)
    if key(heading) in columns:
        return Meaning(columns[key(heading)], EXACT)
    parts = [piece for word in words(heading) for piece in _pieces(word)]
    rest = [part for part in parts if not _is_ordinal(part)]
    numbered = len(rest) < len(parts)
    roles, rank = columns.get("".join(rest), frozenset()), EXACT
    if not roles:
        roles, rank = _pieced(rest)
    if numbered and ("name" in roles or any(names_column(part, "city") for part in rest)):
        roles = roles | {"city"} if roles <= _WEAK | {"id"} else roles
    return Meaning(roles, rank, numbered)


def _is_ordinal(word: str) -> bool:
    return word.isdigit() or word in ("a", "b") or means(word, "first") or means(word, "second")


def _pieced(parts: list[str]) -> tuple[frozenset[str], int]:
    columns = _section("columns")
    telling = [part for part in parts if not means(part, "filler")] or parts
    senses = [columns[part] for part in telling if part in columns]
    rank = PIECED if len(senses) == len(telling) else PARTLY
    if both := _both_coordinates(telling):
        return frozenset({both}), PIECED
    if frozenset({"unused"}) in senses:
        return frozenset({"unused"}), rank
    strong = [roles for roles in senses if not roles <= _WEAK]
    if any(roles & {"from", "to"} for roles in strong):
        strong = [roles for roles in strong if "id" not in roles]
    if strong and (shared := frozenset.intersection(*strong)):
        return shared, rank
    return frozenset().union(*(strong or senses)), PARTLY if strong else rank


def _both_coordinates(parts: list[str]) -> str | None:
    axes = [axis for part in parts for axis in ("lat", "lon", "x", "y") if names_column(part, axis)]
    both = "_".join(axes)
    return both if both in ("lat_lon", "lon_lat", "x_y") else None
