"""Attacks and damage, on the map and in a fight alike (O8 to O13, O16)."""
