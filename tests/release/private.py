"""The only private names that these tests use. When a module moves, mend its line here."""

from mapkit.cli import main
from mapkit.games.catalogue import checks_of
from mapkit.games.routes.position import faults as position_faults
from mapkit.studio.calls import Calls
from mapkit.studio.desk import Desk

__all__ = ["Calls", "Desk", "checks_of", "main", "position_faults"]
