"""Many games: their standings, their records and their saved form."""
