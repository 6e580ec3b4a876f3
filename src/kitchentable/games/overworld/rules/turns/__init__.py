"""The turn on the map (O2, O3), and exploring buildings (O17 to O19)."""
