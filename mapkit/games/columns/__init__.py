"""Card-column games: cards are passengers, stations or money, and trams make columns pay."""
