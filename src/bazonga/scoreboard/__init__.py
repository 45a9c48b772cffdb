"""One game: the board, its actions, its history and their saved form."""
