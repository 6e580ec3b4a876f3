"""The verbs that change life without dealing damage, and that end the game."""
