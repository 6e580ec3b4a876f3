"""Who is in a squad: recruiting and deploying it, its card types, and its dead."""
