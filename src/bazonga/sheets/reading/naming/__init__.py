"""Saying what each column and each row of a table is."""
