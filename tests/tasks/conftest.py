from tests.maps.playtests.conftest import grid, load, save

__all__ = ["grid", "load", "save"]
