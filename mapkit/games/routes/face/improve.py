"""Edits that mend a playtest's findings."""

from mapkit.games.routes.design.improve.edits import patched
from mapkit.games.routes.design.improve.search import improve

__all__ = ["improve", "patched"]
