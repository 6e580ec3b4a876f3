"""The table, what is built on it and what stands on it. Nothing here knows a game's state."""
