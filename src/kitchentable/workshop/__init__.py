"""Making decks and cards, and putting them on paper."""
