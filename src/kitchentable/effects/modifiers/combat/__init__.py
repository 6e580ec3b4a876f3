"""Can't, must and can: the modifiers that change who fights, and how."""
