"""Reading the named rows as a game, adding it up, and putting it on a board."""
