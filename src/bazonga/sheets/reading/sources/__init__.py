"""Turning bytes, text or a workbook into rows of cells."""
