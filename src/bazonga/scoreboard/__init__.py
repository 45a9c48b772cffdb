"""The ``Scoreboard`` and its saved form."""
