"""The exact best play of a turn."""
