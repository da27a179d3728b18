"""The one interpreter of route maps. Modules with a `.pxd` are compiled at install time."""
