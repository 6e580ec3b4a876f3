"""What comes before a battle of Empire or Ultra: army files, battlefield files and options."""
