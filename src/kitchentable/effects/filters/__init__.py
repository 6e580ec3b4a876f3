"""What a selector can ask of a card besides its type, side, state, numbers and keywords."""
