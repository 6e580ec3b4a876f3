"""The graveyard and the deck in a game on a grid: Valhalla, Incarnation and what is shown."""
