"""Games that people played, set beside the bots' figures."""
