"""Measurements of speed, memory and the strength of the bots. ``noxfile.py`` runs them."""
