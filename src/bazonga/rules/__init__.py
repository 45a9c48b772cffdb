"""The rules of the game: contracts, house rules, and the validators and scorers that apply them."""
