"""The tables of cards, monsters and sites: what their rows are, and how they are read."""
