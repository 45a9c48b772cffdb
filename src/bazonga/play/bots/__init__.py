"""The computer players: three simple ones, and the expert with its neural network."""
