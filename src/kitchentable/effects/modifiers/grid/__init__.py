"""What changes how far a creature reaches on a grid, and what it rolls."""
