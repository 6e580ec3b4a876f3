"""The map: its cells and routes, how it is made, and the border that closes on it (O1, O4, O6)."""
