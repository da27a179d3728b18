"""Writes changed data back into a designer's text, touching only what differs."""

import json
import os
import re
from difflib import SequenceMatcher
from itertools import pairwise
from pathlib import Path
from typing import Any

from mapkit.documents import shipped
from mapkit.documents.json.formatting import format_json, format_value, one_line
from mapkit.documents.json.source import Source
from mapkit.documents.json.spans import Span, Spans
from mapkit.documents.named_files import named_files, with_names, without_face
from mapkit.documents.paths import is_file, real
from mapkit.documents.writing import write_file

_INDENT = re.compile(r"[ \t]*")
_MOST_COMPARISONS = 40_000


def save(source: Source, data: dict[str, Any], path: Path | None = None) -> None:
    """Write `data` in the layout of `source`, to its own file or to `path`."""
    if path is not None and real(path) != real(source.path):
        data = moved(data, source.folder, real(path).parent)
    write_file(path or source.path, rewrite(source.text, data))


def moved(data: dict[str, Any], old_folder: Path, new_folder: Path) -> dict[str, Any]:
    """`data` with its relative paths still naming the same files from another folder."""
    if real(old_folder) == real(new_folder):
        return data

    names = dict(named_files(data))
    for key in ("$schema", "ruleset"):
        if isinstance(name := data.get(key), str) and name not in shipped.rulesets():
            names[(key,)] = name
    aimed = {}
    for place, name in names.items():
        file = without_face(name)
        way = _relative(old_folder / file.replace("\\", "/"), new_folder)
        if way and not Path(name).is_absolute():
            aimed[place] = way + name.removeprefix(file)
    changed: dict[str, Any] = with_names(data, aimed)
    return changed


def _relative(file: Path, folder: Path) -> str | None:
    if not is_file(file):
        return None
    try:
        return Path(os.path.relpath(real(file), real(folder))).as_posix()
    except ValueError:  # On Windows, no relative path leads to another drive.
        return real(file).as_posix()


def rewrite(text: str, data: Any) -> str:
    """`text` changed to hold `data`. Text that is not JSON is replaced whole."""
    try:
        old = json.loads(text)
    except (ValueError, RecursionError):
        return format_json(data)
    editor = _Editor(text)
    root = editor.spans.root
    # The round trip turns tuples into lists, so that they compare with what was read.
    edited = editor.value(root, old, json.loads(one_line(data)), inline=False)
    return text[: root.start] + edited + text[root.end :]


class _Editor:
    def __init__(self, text: str) -> None:
        self.text = text
        self.spans = Spans(text)
        self.newline = "\r\n" if "\r\n" in text else "\n"

    def value(self, span: Span, old: Any, new: Any, inline: bool) -> str:
        if _same(old, new):
            return self.text[span.start : span.end]
        if old and new and type(old) is type(new) and isinstance(old, dict | list):
            return self._container(span, old, new)
        return self._fresh(new, self._indent_at(span.lead), inline)

    def _container(self, span: Span, old: Any, new: Any) -> str:
        members = list(self.spans.members(span))
        places = [place for _, place in members]
        opening = self.text[span.start : places[0].lead]
        gaps = [self.text[a.end : b.lead] for a, b in pairwise(places)]
        usual_gap = min(gaps, key=len) if gaps else "," + (opening[1:] or " ")
        one_a_line = "\n" in usual_gap or "\n" in opening
        inline = isinstance(new, list) or not one_a_line
        indent = self._indent_at(places[0].lead)
        # Where a key is repeated the last one counts, as it does for the parser.
        index_of = {step: index for index, (step, _) in enumerate(members)}
        pieces = []
        for step, was in _paired(old, new):
            index = index_of.get(was) if was is not None else None
            if index is None:
                key = f"{one_line(step)}: " if isinstance(new, dict) else ""
                pieces += [usual_gap, key + self._fresh(new[step], indent, inline)]
            else:
                place = places[index]
                edited = self.value(place, old[was], new[step], inline)
                gap = gaps[index - 1] if index else usual_gap
                pieces += [gap, self.text[place.lead : place.start] + edited]
        return opening + "".join(pieces[1:]) + self.text[places[-1].end : span.end]

    def _fresh(self, value: Any, indent: str, inline: bool) -> str:
        text = one_line(value) if inline else format_value(value)
        return text.replace("\n", self.newline + indent)

    def _indent_at(self, offset: int) -> str:
        found = _INDENT.match(self.text, self.text.rfind("\n", 0, offset) + 1)
        return found[0] if found else ""


def _paired(old: Any, new: Any) -> list[tuple[str | int, str | int | None]]:
    """Each key or index of `new`, with the one in `old` whose text it takes over."""
    if isinstance(new, dict):
        return [(key, key) for key in new]
    before, after = [one_line(entry) for entry in old], [one_line(entry) for entry in new]
    pairs: list[tuple[str | int, str | int | None]] = []
    for _, old_start, old_end, start, end in SequenceMatcher(None, before, after).get_opcodes():
        olds, news = range(old_start, old_end), range(start, end)
        if len(olds) == len(news) or len(olds) * len(news) > _MOST_COMPARISONS:
            was = dict(zip(news, olds, strict=False))
        else:
            was = _most_alike({n: old[n] for n in olds}, {n: new[n] for n in news})
        pairs += [(index, was.get(index)) for index in news]
    return pairs


def _most_alike(olds: dict[int, Any], news: dict[int, Any]) -> dict[int, int]:
    """Where entries were both changed and added or removed, which old one each new one was."""

    def shared(old: Any, new: Any) -> int:
        both_objects = isinstance(old, dict) and isinstance(new, dict)
        return sum(item in new.items() for item in old.items()) if both_objects else 0

    likeness = [(-shared(olds[old], news[new]), new, old) for new in news for old in olds]
    was: dict[int, int] = {}
    for score, new, old in sorted(likeness):
        if score and new not in was and old not in was.values():
            was[new] = old
    return was


def _same(old: Any, new: Any) -> bool:
    """Equal as JSON: 1.0 is 1, as a browser writes it, but true is not."""
    if old != new:
        return False
    if isinstance(old, dict):
        return all(_same(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return all(map(_same, old, new))
    return isinstance(old, bool) == isinstance(new, bool)
