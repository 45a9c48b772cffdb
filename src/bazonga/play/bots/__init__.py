"""The simple bots, and the expert with its weights."""
