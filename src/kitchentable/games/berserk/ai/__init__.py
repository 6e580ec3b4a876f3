"""How the bots judge a game of Berserk.

`ratings` values a card, `squads` recruits and deploys, `tactics` averages an attack over all 36
rolls of the dice, and `plans` picks each creature's move and action.
"""
