"""What a change can say of a card besides its numbers and keywords, one module each."""
