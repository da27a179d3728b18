"""The Python that a browser runs: mapkit's own source, and one checked map, in a zip file.

Every module is taken, so no list of them can fall behind. Only those that a game imports are read.
"""

import json
import pickle
import zipfile
from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from mapkit.documents.json.source import Source
from mapkit.maps.family import Family, Loaded, family_named
from mapkit.tasks.web_game.in_browser import restored_model, restored_source

_PACKAGE = Path(__file__).parents[2]
# The same map then gives the same file.
_NO_DATE = (1980, 1, 1, 0, 0, 0)


class _Packer(pickle.Pickler):
    """Leaves out all that is pydantic's own, and where on this computer the map lies."""

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, BaseModel):
            return restored_model, (type(value), dict(value))
        if isinstance(value, Source):
            return restored_source, (json.dumps(value.data),)
        if isinstance(value, Path):
            return Path, (value.name,)
        if isinstance(value, Family):
            return family_named, (value.name,)
        return NotImplemented


def engine_zip(loaded: Loaded[Any, Any], fingerprint: str, bots: Sequence[str]) -> bytes:
    packed = BytesIO()
    bare = replace(loaded, findings=(), offered_variants={})
    _Packer(packed, protocol=5).dump((bare, fingerprint, bots))
    files = {
        "map.pickle": packed.getvalue(),
        "pydantic.py": Path(__file__).with_name("pydantic_stand_in.py").read_bytes(),
    }
    for source in sorted(_PACKAGE.rglob("*.py")):
        files[source.relative_to(_PACKAGE.parent).as_posix()] = source.read_bytes()
    zipped = BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name, _NO_DATE), content, zipfile.ZIP_DEFLATED)
    return zipped.getvalue()
