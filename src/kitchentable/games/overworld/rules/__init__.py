"""The rules of Overworld. They know no view and no bot.

Each part imports only from those after it: setup, saving and flow, turns, fights, actions, combat,
players, state, messages, fighters, map, tables.
"""
