"""Runs any export in the list, on a map of any family."""

from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from mapkit.documents.backups import write_outputs
from mapkit.documents.errors import MapkitError
from mapkit.documents.named_files import is_theme_file, named_pictures, without_pictures
from mapkit.documents.names import suggestion
from mapkit.documents.paths import is_file, is_folder
from mapkit.documents.writing import refuse_inputs, refuse_unwritable
from mapkit.maps.family import Loaded
from mapkit.tasks.printing.export_list import EXPORTS, SHOP_NAMES, Export
from mapkit.tasks.printing.output_files import BadRequest, Rendered
from mapkit.tasks.printing.printables import Printables


class Written(NamedTuple):
    files: list[Path]
    # What the designer should be told: of the export, and of each file that was in its way.
    notes: list[str]
    backups: list[str]


def with_print(loaded: Loaded[Any, Any], **settings: Any) -> Loaded[Any, Any]:
    """The map with some of its `print` settings overridden. None leaves a setting alone."""
    given = {key: value for key, value in settings.items() if value not in (None, ())}
    if "font" in given:
        given.setdefault("bold_font", None)
    is_theme = is_theme_file(str(given.get("theme")))
    for key in ("font", "bold_font", *["theme"] * is_theme):
        if given.get(key):  # Given here, a path starts from the working folder.
            names = given[key] if isinstance(given[key], list | tuple) else [given[key]]
            paths = [str(Path(name).absolute()) for name in names]
            given[key] = paths if paths[1:] else paths[0]
    current = loaded.map.print
    try:
        changed = type(current).model_validate(current.model_dump(exclude_unset=True) | given)
    except ValidationError as error:
        # Of a setting that has several forms, the fault in the form that was meant.
        faults = error.errors()
        fault = next((f for f in faults if "than" in f["type"]), faults[-1])
        raise BadRequest(f"the print setting {fault['loc'][0]}: {fault['msg'].lower()}") from error
    return replace(loaded, map=loaded.map.model_copy(update={"print": changed}))


def export_named(what: str) -> Export:
    if what not in EXPORTS:
        raise BadRequest(f'there is no export "{what}"{suggestion(what, EXPORTS)}')
    return EXPORTS[what]


def export(loaded: Loaded[Any, Any], what: str, path: str | Path, **options: Any) -> Written:
    path, since = Path(path), options.get("since")
    refuse_inputs([path], loaded.inputs)
    if not is_folder(path):
        refuse_unwritable(path)
    rendered = render(loaded, what, path, **options)
    inputs = [*loaded.inputs, *(since.inputs if since else ())]
    folder = None if _ending(export_named(what), path) else path
    return Written(
        list(rendered.files), rendered.notes, write_outputs(rendered.files, inputs, folder)
    )


def render(loaded: Loaded[Any, Any], what: str, path: str | Path, **options: Any) -> Rendered:
    """The files of an export, not yet written. The format follows the ending of `path`.

    An option that the export does not take is passed over, except `since`, an older draft.
    """
    wanted, path, since = export_named(what), Path(path), options.get("since")
    if wanted.function is None:
        return Rendered(loaded.family.export_tables(loaded, path))
    ending = _ending(wanted, path)
    if ending not in wanted.endings:
        choices = " or ".join(f"a {each} file" if each else "a folder" for each in wanted.endings)
        raise BadRequest(f"{path}: export {what} writes {choices}")
    if options.get("dpi") is not None and not options["dpi"] > 0:
        raise BadRequest("dpi must be above 0")
    if since and "since" not in wanted.keywords:
        able = " and ".join(name for name, each in EXPORTS.items() if "since" in each.keywords)
        raise BadRequest(f"only {able} can be compared with an older draft")
    if "tiled" in wanted.keywords and (options.get("tiled") or since) and ending != ".pdf":
        raise BadRequest(f"{path}: the sheets of a tiled board need a name that ends in .pdf")
    if (shop := options.get("shop")) is not None:
        if shop not in SHOP_NAMES:
            raise BadRequest(f'no shop is named "{shop}"{suggestion(shop, SHOP_NAMES)}')
        if ending not in ("", ".png") or options.get("tiled") or options.get("dpi"):
            where = "a folder" if "" in wanted.endings else "a .png file"
            raise BadRequest(f"{path}: --shop writes {where}, at the shop's own size and dpi")
    if since:
        options["since"] = Printables(_comparable(since, loaded))
    own = {key: options[key] for key in wanted.keywords if key in options}
    module, _, name = str(wanted.function).partition(":")
    found = import_module(module if module.startswith("..") else f".{module}", __package__)
    function: Callable[..., Rendered] = getattr(found, name)
    if not wanted.draws:
        return function(loaded, path, ending, **own)
    printables = Printables(loaded)
    rendered = function(printables, path, ending, **own)
    on_board, on_cards = (what in (part, "tts") for part in ("board", "cards"))
    notes = printables.picture_notes(on_board=on_board, on_cards=on_cards)
    return replace(rendered, notes=[*rendered.notes, *notes])


def _ending(wanted: Export, path: Path) -> str:
    return "" if is_folder(path) and "" in wanted.endings else path.suffix.lower()


def _comparable(old: Loaded[Any, Any], new: Loaded[Any, Any]) -> Loaded[Any, Any]:
    """An older draft may come from git, so it borrows the newer one's folder, fonts and words."""
    if old.family is not new.family:
        raise MapkitError(f"{old.source.path}: is another kind of game than {new.source.path}")
    keys = ("font", "bold_font", "language", "words", "theme")
    data = old.map.model_dump(mode="json", by_alias=True, exclude_unset=True)
    # Pictures are not compared, so one that has been deleted since is no reason to stop.
    gone = [place for place, name in named_pictures(data) if not is_file(new.folder / name)]
    if gone:
        old = replace(old, map=type(old.map).model_validate(without_pictures(data, gone)))
    settings = old.map.print.model_copy(update={key: getattr(new.map.print, key) for key in keys})
    source = replace(old.source, path=new.source.path)
    return replace(old, source=source, map=old.map.model_copy(update={"print": settings}))
