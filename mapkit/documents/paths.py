"""Questions about a path that a user typed. Where pathlib raises on an odd name, these say no."""

from os.path import isdir as is_folder
from os.path import isfile as is_file

__all__ = ["is_file", "is_folder"]
