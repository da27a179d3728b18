"""Design tools. Each takes a map and proposes a changed one, with its reasons; none writes."""
