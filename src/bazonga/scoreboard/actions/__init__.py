"""What can be done to a board. Each kind of action is one ``Change`` class."""
