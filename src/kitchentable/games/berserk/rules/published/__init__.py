"""How the published cards word their attacks. These rules apply to no designer's text."""
