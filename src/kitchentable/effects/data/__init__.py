"""The plain data that a card game's state is made of. It knows no rules."""
