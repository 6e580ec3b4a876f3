"""What comes before a battle of Empire or Ultra: armies, battlefields and terms (F60-F68)."""
