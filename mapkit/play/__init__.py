"""What every family of games shares: protocols, chance, records and many-game runs."""
