"""Cards, hands and sets. Nothing here knows of house rules."""
