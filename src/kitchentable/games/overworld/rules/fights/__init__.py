"""A fight with monsters, on the lane (O22 to O24)."""
