"""The files of a column game: its components and its rules."""
