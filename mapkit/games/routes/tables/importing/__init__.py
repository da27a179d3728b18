"""Spreadsheets and other people's JSON to a map."""
