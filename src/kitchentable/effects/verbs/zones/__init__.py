"""The verbs that bring cards into play, or move them between zones."""
