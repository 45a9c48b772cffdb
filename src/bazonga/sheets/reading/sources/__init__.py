"""Step one: turn bytes, text or a workbook into rows of cells."""
