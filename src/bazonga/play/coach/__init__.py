"""Advice with reasons, and the review of a game."""

from bazonga.play.coach.advice import Advice, Option, advise
from bazonga.play.coach.descriptions import describe
from bazonga.play.coach.mistakes import Mistake, review
from bazonga.play.coach.reasons import Reason

__all__ = ["Advice", "Mistake", "Option", "Reason", "advise", "describe", "review"]
