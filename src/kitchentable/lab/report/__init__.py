"""A playtest as one page of HTML that needs nothing else, and its cards as CSV."""
