"""Spreadsheets and other people's JSON to a map, and a map back to tables."""
