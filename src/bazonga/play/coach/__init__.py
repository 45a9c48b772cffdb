"""Advice with reasons, and the review of a game."""

__all__: list[str] = []
