"""What players may do by hand, for text that is not run. ../pauses.py stops the game for it."""
