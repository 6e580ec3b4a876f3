"""Berserk's attacks, and what can be done to one that is under way."""
