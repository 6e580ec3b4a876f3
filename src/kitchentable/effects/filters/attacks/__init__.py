"""What a card has to do with Berserk's attacks: those that it has, has suffered or is in."""
