"""What the card games' views and previews have in common."""
