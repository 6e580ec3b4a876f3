"""How the bots judge a game of Overworld."""
