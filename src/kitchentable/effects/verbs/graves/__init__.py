"""The verbs that reach into a graveyard or a deck, in a game on a grid."""
