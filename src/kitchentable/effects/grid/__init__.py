"""What the nodes that speak of cells share."""
