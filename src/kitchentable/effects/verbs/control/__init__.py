"""The forms that decide which other effects happen."""
