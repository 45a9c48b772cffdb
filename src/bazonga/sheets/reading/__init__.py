"""The sheet reader. It gives the right totals or a refusal, and never guesses.

A file goes through these, in order:

``readers``           The public functions. A saved board goes no further.
``text``, ``typed``,  Bytes become the rows of ``grid``. ``sheets.cells`` works out all that each
``workbook``          cell could be.
``layouts/``          Finds the tables. Every layout gives the same ``table``, a column a player.
``games``             Joins the tables into games, and runs the steps below on each.
``columns``           Says who plays.
``sheet``             Says what each row is: a round, a total, buys or an adjustment.
``scoring``           Adds the game up, and checks it against the rules and its own totals.
``notes``             Looks at each cell that no step used, and refuses one that could count.

Each step writes its faults, and the cells that it used, in the game's ``ledger``.
"""
