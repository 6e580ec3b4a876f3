"""Reading a card's text, and helping whoever is typing it."""
