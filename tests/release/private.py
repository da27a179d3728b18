"""The only private names that these tests use. When a module moves, mend its line here."""

from mapkit.cli import main
from mapkit.games.routes.position import faults as position_faults
from mapkit.maps.validation.check_index import checks_of
from mapkit.studio.calls import Calls
from mapkit.studio.session import Session

__all__ = ["Calls", "Session", "checks_of", "main", "position_faults"]
