"""What becomes of a player: effects, equipment, movement and defeat."""
