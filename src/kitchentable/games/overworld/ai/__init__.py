"""How the bots judge a game of Overworld.

They follow hand-written policies: `turn_policy` and `walking` on the map, and `fight_policy` in a
fight. Those weigh their choices with `evaluation` and ../danger.py.
"""
