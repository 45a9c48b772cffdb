"""The sheet reader. Its rule is that every number is accounted for.

A file goes through these, in order:

``readers``     The public functions. A saved board goes no further.
``sources/``    Bytes become rows of cells. ``sheets.cells`` works out, once, all that a text could
                be, from the words in ``sheets.vocabulary``. Later steps only choose among those.
``layout``      Finds each header, and decides which file in ``layouts/`` reads the rows under it.
                Every layout gives the same ``table``: a column for each player.
``games``       Sorts the tables into games.
``naming/``     Says what each column and row is. ``who_plays`` tells players from stray columns.
``scoring/``    Reads scores, buys and adjustments, checks the totals, and builds the board.
``ledger``      Each step marks the cells that it uses, or excuses. Any other cell that could have
                counted gets a warning or a refusal.

``one_game`` runs ``naming`` and ``scoring`` on a table, and ``file`` runs it on each game.
``report`` holds the faults and warnings until all are told at once.

To learn why a sheet reads as it does, look at ``read_cell`` of the cell, then at ``find_blocks``
of the rows, then at ``name_columns`` and ``name_rows`` of the table.

A new layout is one file in ``layouts/``, named in ``layout.LAYOUTS``.
"""
