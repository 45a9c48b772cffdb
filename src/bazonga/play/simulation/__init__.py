"""Many games between bots, and their report."""
