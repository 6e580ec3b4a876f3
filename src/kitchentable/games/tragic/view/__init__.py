"""What a seat is shown of a game of Tragic."""
