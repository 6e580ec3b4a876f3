"""Readers of the sets and decks that users bring."""
