"""The text of the open map: its edits, their history, and its file."""

import os
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from mapkit.documents import limits
from mapkit.documents.decoding import decode, read_bytes
from mapkit.documents.errors import Conflict, InvalidFile, MapkitError
from mapkit.documents.json.source import Source
from mapkit.documents.writing import write_file
from mapkit.studio.drafts import Draft, Drafts, KeptDraft
from mapkit.tasks.new_map import MAP_FILE, new_map_files

_UNDO_STEPS = 200
_BOM = "\ufeff"
_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")


@dataclass(frozen=True)
class Stored:
    """A file as it was on disk. One that is not there has no digest."""

    digest: str | None = None
    text: str = ""
    # What the file starts with, and its encoding. Text in any other is saved as UTF-8.
    form: tuple[str, str] | None = None

    @classmethod
    def read(cls, path: Path) -> "Stored":
        if not path.exists():
            return cls()
        data = read_bytes(path)
        text = decode(data, path, fallback="cp1252")
        forms = ((mark, encoding) for encoding in _ENCODINGS for mark in ("", _BOM))
        form = next((f for f in forms if (f[0] + text).encode(f[1]) == data), None)
        return cls(sha256(data).hexdigest(), text, form)

    def encoded(self, text: str) -> bytes:
        mark, encoding = self.form or ("", "utf-8")
        return (mark + text).encode(encoding)


class Document:
    def __init__(self, path: Path, drafts: Drafts, first_text: str = "") -> None:
        """`first_text` is for a map that has no file yet."""
        self.path, self._drafts, self._first_text = path, drafts, first_text
        self.stored = Stored.read(path)
        self._base = self.stored.digest
        self.text = self.stored.text if self._base else first_text
        self._past: deque[str] = deque(maxlen=_UNDO_STEPS)
        self._future: list[str] = []
        self.revision = _fresh_revision()
        # Why unsaved edits would not outlive this server, if so.
        self.draft_trouble: str | None = None
        self._was_gone = False
        # A running studio's draft is left to it, and this one shows a copy.
        for kept in self.other_drafts()[:1]:
            drafts.adopt(kept)
            self._past += [self.text] if self.text else []
            self.text, self._base = kept.draft.text, kept.draft.base

    @property
    def saved_text(self) -> str:
        """For a copy of an example that has no file yet, the example's."""
        return self.stored.text if self.stored.digest else self._first_text

    @property
    def is_saved(self) -> bool:
        return self.stored.form is not None and self.text == self.stored.text

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def other_drafts(self) -> list[KeptDraft]:
        """Other studios' edits, the latest first. Any that hold nothing new are cleared."""
        others = []
        for kept in self._drafts.of_others(self.path):
            if not self.stored.digest or kept.draft.text != self.stored.text:
                others.append(kept)
            elif not kept.is_in_use and self.path.exists():
                kept.delete()
        return others

    def switch_to(self, name: str) -> None:
        """Go on with another draft. The edits that are open are left as a draft in their turn."""
        kept = self._other_draft(name)
        self._drafts.release()
        self._drafts.adopt(kept)
        self._base = kept.draft.base
        self.change(kept.draft.text)

    def discard_other(self, name: str) -> None:
        discard(self._other_draft(name))

    def discard_edits(self) -> None:
        """Undo brings them back."""
        if self.path.exists():
            self.reload()
        elif self.saved_text:
            self.change(self.saved_text)
        self._drafts.forget(self.path)
        for kept in self._drafts.of_others(self.path):
            if self._past and kept.draft.text == self._past[-1] and not kept.is_in_use:
                kept.delete()

    def look_at_disk(self) -> str | None:
        """As `change_on_disk`. With its file gone, the open text may be the map's only copy."""
        change = self.change_on_disk()
        if (change == "gone") != self._was_gone:
            self._was_gone = change == "gone"
            self._keep_draft()
        return change

    def expect(self, revision: str) -> None:
        if revision != self.revision:
            raise Conflict("the map was changed in another tab, so this was not done")

    def change(self, text: str, *, undoable: bool = True) -> None:
        if len(text.encode()) > limits.FILE_BYTES:
            raise MapkitError(f"the map would be past the limit of {limits.FILE_BYTES // 2**20} MB")
        if text != self.text:
            self._past += [self.text] if undoable else []
            self._future.clear()
            self._become(text)

    def undo(self) -> None:
        if self._past:
            self._future.append(self.text)
            self._become(self._past.pop())

    def redo(self) -> None:
        if self._future:
            self._past.append(self.text)
            self._become(self._future.pop())

    def change_on_disk(self) -> str | None:
        """The digest of what someone else has put in the file, "gone", or None for no change."""
        try:
            digest = sha256(read_bytes(self.path)).hexdigest() if self.path.exists() else None
        except InvalidFile:
            return "unreadable"
        return None if digest == self._base else digest or "gone"

    def save(self, over: str | None = None) -> None:
        """`over` names a change on disk that the designer has seen, and chosen to replace."""
        change = self.change_on_disk()
        if change not in (None, over):
            raise Conflict(f"{self.path.name} has changed on disk, so nothing was saved")
        found = Stored.read(self.path) if change else self.stored
        if change and found.digest:
            self._past.append(found.text)
        if not found.digest:
            self._write_schema()
        content = found.encoded(self.text)
        write_file(self.path, content)
        self.stored = Stored(sha256(content).hexdigest(), self.text, found.form or ("", "utf-8"))
        self._base = self.stored.digest
        self._keep_draft()

    def need_folder(self) -> None:
        """For a file that goes beside the map: a folder needs its map."""
        if self.stored.digest is None:
            self.save()

    def reload(self) -> None:
        """Take the file as it is on disk. Undo brings the edits back."""
        found = Stored.read(self.path)
        if not found.digest:
            raise MapkitError(f"{self.path.name} is not on disk; save to write it")
        self.stored, self._base = found, found.digest
        self.change(found.text)
        self._keep_draft()

    def _become(self, text: str) -> None:
        self.text, self.revision = text, _fresh_revision()
        self._keep_draft()

    def _other_draft(self, name: str) -> KeptDraft:
        for kept in self.other_drafts():
            if kept.file.name == name:
                return kept
        raise MapkitError("those edits have been saved or discarded since")

    def _keep_draft(self) -> None:
        self.draft_trouble = None
        if self.is_saved and self._base == self.stored.digest and self.path.exists():
            self._drafts.forget(self.path)
        else:
            self._write_draft()

    def _write_draft(self) -> None:
        try:
            self._drafts.keep(Draft(str(self.path), self._base, self.text))
        except MapkitError as error:
            self.draft_trouble = str(error)

    def _write_schema(self) -> None:
        """A new map's folder gets the schema that the map names, as with `mapkit new`."""
        with suppress(InvalidFile, OSError, ValueError):
            data = Source.parse(self.text, self.path, tolerant=True).data
            for place, content in new_map_files(data).items() if isinstance(data, dict) else ():
                named = place != MAP_FILE and place.as_posix() == data.get("$schema")
                if named and not (self.path.parent / place).exists():
                    write_file(self.path.parent / place, content)


def discard(kept: KeptDraft) -> None:
    if kept.is_in_use:
        raise MapkitError("another studio has these edits open; discard them there")
    kept.delete()


def _fresh_revision() -> str:
    return os.urandom(8).hex()


def with_line_ends(typed: str, before: str) -> str:
    """A browser's text box knows only LF. Each line gets back the ending that it had."""
    if "\r\n" not in before:
        return typed
    lines = before.split("\n")[:-1]
    bare = {line for line in lines if not line.endswith("\r")}
    *whole, last = typed.replace("\r\n", "\n").split("\n")
    return "".join(line + ("\n" if line in bare else "\r\n") for line in whole) + last
