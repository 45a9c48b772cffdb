"""The ``Scoreboard`` and its saved form."""

from bazonga._storage import old_pickles

old_pickles.keep_old_names(__name__)
