"""The verbs that change cards in play."""
