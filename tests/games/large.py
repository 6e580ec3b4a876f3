"""Tests ask more of some games than they can of any game."""

LARGE_GAMES = ("heroes", "tragic", "battles", "overworld", "berserk")
"""They are long, ask many kinds of question, and have fitted bots, a table and lessons."""
