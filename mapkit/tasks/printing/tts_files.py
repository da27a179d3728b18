"""The files for Tabletop Simulator, which finds them at `url`, or else where they are."""

from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from mapkit.documents.paths import real
from mapkit.paper.margins import Imprint
from mapkit.paper.tabletop.objects import Assets
from mapkit.paper.tabletop.saved_object import SAVED_OBJECT, saved_object
from mapkit.tasks.printing.output_files import Rendered
from mapkit.tasks.printing.printables import Printables
from mapkit.tasks.printing.rulebook_files import rulebook_files

_README = """\
{title}, for Tabletop Simulator

1. {first}
2. Put {saved} into the folder Saves/Saved Objects, which is in
     Windows:  Documents\\My Games\\Tabletop Simulator
     macOS:    ~/Library/Tabletop Simulator
     Linux:    ~/.local/share/Tabletop Simulator
3. Start a game, and pick it under Objects > Saved Objects.

Other players cannot see files that are on your computer. To share them, open
Modding > Cloud Manager in the game, press Upload All, and save the game.
"""
_FROM_THE_KIT = """Open index.html in the folder above, and download the saved object there.
   The page adds the place of these files, which the copy in this folder lacks."""


def tts_files(
    printables: Printables, path: Path, ending: str, *, url: str | None = None
) -> Rendered:
    """With an empty `url`, as in a kit, the files go by their bare names."""
    folder, imprint = path.parent if ending else path, printables.imprint
    prefix, saved = f"{path.stem}-" if ending else "", path if ending else path / SAVED_OBJECT

    def address_of(name: str, content: bytes) -> str:
        if url is None:  # The game reads a local path as it is typed, without percent escapes.
            return "file:///" + (real(folder) / (prefix + name)).as_posix().lstrip("/")
        if not url:
            return prefix + name
        if url.lower().startswith("file:"):
            return f"{url.removesuffix('/')}/{prefix}{name}"
        return f"{url.removesuffix('/')}/{quote(prefix + name)}?v={version_of(content, imprint)}"

    assets, board = Assets(address_of), printables.board
    board = board and replace(board, drawing=printables.stamped(board))
    rulebook = rulebook_files(printables, path, ".pdf").files[path]
    players = max(printables.loaded.rules)
    files = {saved: saved_object(printables.decks, board, rulebook, players, imprint, assets)}
    files |= {folder / f"{prefix}{name}": content for name, content in assets.files.items()}
    first = f"Upload the files beside {saved.name} to {url}"
    if not url:
        first = f"Leave the files in {real(folder)}" if url is None else _FROM_THE_KIT
    readme = _README.format(title=imprint.text(), first=first, saved=saved.name)
    files[folder / f"{prefix}README.txt"] = readme.encode()
    notes = [
        f"put {saved.name} into Tabletop Simulator's folder Saves/Saved Objects, and "
        f"{first[0].lower()}{first[1:]}; {prefix}README.txt has the steps"
    ]
    if url and "://" not in url:
        notes.append(f'the game needs a whole address, and "{url}" lacks a start such as https://')
    return Rendered(files, notes)


def version_of(content: bytes, imprint: Imprint) -> str:
    """The game caches files by address. The fingerprint alone would miss a change of looks."""
    return f"{imprint.fingerprint}-{sha256(content).hexdigest()[:6]}"
