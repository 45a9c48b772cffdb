"""The sheet reader. Its rule is that every number is accounted for.

A file goes through these, in order:

``readers``   The public functions. A saved board goes no further.
``sources/``  Bytes become rows of cells. ``sheets.cells`` works out all that each text could be.
``layouts/``  Finds each header. Every layout gives the same ``table``: a column for each player.
``games``     Sorts the tables into games, and ``file`` runs ``one_game`` on each of them.
``naming/``   Says what each column and row is. ``who_plays`` tests what each heading promises.
``scoring/``  Reads the scores, buys and adjustments, and checks the totals.
``ledger``    Each step marks the cells that it uses. Any other that could count is reported.

To learn why a sheet reads as it does, look at ``read_cell`` of a cell, then at ``find_blocks`` of
the rows, and then at ``name_columns`` and ``name_rows`` of the table.
"""
