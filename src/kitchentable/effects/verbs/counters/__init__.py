"""Putting counters on cards in play, and taking them off."""
