"""What a card says about recruiting a squad, in a game that is paid for before it begins."""
