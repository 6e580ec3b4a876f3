"""What the nodes about Berserk's attacks share: their words, and the attack that is in hand."""
