"""Print-and-play, set with Typst."""
