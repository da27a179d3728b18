"""What every reading must stand up to before it is written."""
