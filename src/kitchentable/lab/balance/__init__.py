"""Whether a set's cards and decks are balanced, by counting games and by testing single cards."""
