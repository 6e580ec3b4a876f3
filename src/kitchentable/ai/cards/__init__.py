"""Judgement that the card games share, from a card's numbers and parsed text."""
