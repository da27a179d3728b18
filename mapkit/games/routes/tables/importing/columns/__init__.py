"""What each table holds, and the role of each column."""
