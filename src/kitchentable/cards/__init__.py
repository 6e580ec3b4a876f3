"""The card language, and the readers of sets and decks. It knows no game."""
