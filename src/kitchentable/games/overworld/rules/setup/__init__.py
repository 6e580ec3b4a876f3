"""Making a game: in a new world, from a position, or from a save."""
