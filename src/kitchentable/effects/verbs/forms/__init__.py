"""The verbs that copy cards, or move them from one card or player to another."""
