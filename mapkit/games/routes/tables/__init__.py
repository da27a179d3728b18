"""Route maps from and to spreadsheets."""
