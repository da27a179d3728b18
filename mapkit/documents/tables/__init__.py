"""Rows and cells, from and to text files, workbooks and JSON. Nothing here knows any game."""
