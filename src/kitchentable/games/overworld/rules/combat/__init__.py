"""Attacks and damage, on the map and in a fight alike (O8 to O13, O16).

All damage goes through `damage.land`. `blows` does the arithmetic, for real hits and forecasts
alike, so the two agree.
"""
