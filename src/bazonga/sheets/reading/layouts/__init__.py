"""A file for each layout: ``heads`` says whether a row is its header, and ``table`` reads it."""
