"""The verbs that change a fight under way, or the order of turns."""
