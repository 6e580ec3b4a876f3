"""The events of a fight, which each game has the cards notice in the same way."""
