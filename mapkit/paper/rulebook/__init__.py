"""Sets a rulebook as pages or as HTML."""
