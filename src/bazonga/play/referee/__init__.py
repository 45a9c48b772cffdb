"""The game, its views and its record."""
