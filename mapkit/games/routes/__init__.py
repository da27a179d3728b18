"""Route-claiming games."""
