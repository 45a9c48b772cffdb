"""Files and versioned JSON. Nothing here knows the game."""
