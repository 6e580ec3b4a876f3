"""Damage and life: how much is dealt or healed, and to whom."""
