"""The ``Scoreboard`` and its saved form."""

from bazonga import _old_pickles

_old_pickles.keep_old_names(__name__)
