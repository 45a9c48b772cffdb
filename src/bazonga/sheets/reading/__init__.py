"""From the text of a sheet to a scoreboard. ``steps`` runs the other modules in order."""
