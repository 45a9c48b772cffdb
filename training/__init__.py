"""Fitting ExpertBot's network. ``nox -s train`` runs it."""
