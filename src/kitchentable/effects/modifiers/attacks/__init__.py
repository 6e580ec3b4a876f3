"""What changes Berserk's attacks: their values and dice, and who may make or meet them."""
