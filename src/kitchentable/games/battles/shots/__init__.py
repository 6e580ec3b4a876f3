"""A shell's flight, simulated or estimated. Nothing here knows a game's state."""
