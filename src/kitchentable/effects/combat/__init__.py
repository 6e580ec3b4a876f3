"""What can't, must and can come to in a fight, in each of the card games."""
