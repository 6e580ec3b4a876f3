"""The rules of Berserk. They know no view and no bot.

A set of cells is a bit mask, and `grid` computes neighbours and distances once. `moves` lists the
legal actions quickly, and `refusals` checks one action slowly, with a reason.
tests/games/test_legality.py checks that they agree.
"""
