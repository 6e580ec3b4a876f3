"""What the published glossary of Heroes can say of a card."""
