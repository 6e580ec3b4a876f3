"""Positions made of the cards in cards.csv, which no change to the bundled set can disturb."""

from pathlib import Path

import kitchentable as kt

CARDS = Path(__file__).with_name("cards.csv")
THINKERS = ["easy", "medium", "hard:60"]
EVERY_BOT = ["random", *THINKERS]
YOUR_HERO, FOE_HERO, FIRST_CREATURE = 0, 1, 2


def position(you, foe=None):
    """Your main stage. Pieces are numbered from FIRST_CREATURE, yours first."""
    sides = [{"hero": "Bystander", "deck": ["Ox"] * 10, **side} for side in (you, foe or {})]
    return kt.new_game("heroes", seed=0, cards=CARDS, position={"sides": sides})


def hero_with(life):
    return {"card": "Bystander", "wounds": 20 - life}


def play_turn(game, name, seed=0):
    """The bot's moves until it would end its turn. The foe's answers are the default ones."""
    bot, moves = kt.bot(name, seed=seed), []
    while not game.over:
        if game.to_move != 0:
            game.apply(game.default_action())
            continue
        action = bot.choose(game)
        if action == ("end",):
            break
        moves.append(action)
        game.apply(action)
    return moves
