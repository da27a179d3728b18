"""Check, playtest and print maps for route-building board games."""

from mapkit.compiled import ignore_stale_builds

ignore_stale_builds()
