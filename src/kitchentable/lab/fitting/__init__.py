"""Fitting `hard`'s weights by self-play: `python -m kitchentable.lab.fitting GAME`."""
