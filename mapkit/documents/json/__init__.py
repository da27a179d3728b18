"""JSON that knows its lines and columns, and is written back as it was typed."""
