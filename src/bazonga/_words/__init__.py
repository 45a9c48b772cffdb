"""Sentences that are not yet in a language, and a catalogue for each language but English."""
