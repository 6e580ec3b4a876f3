"""The card language: its tree, and reading and wording it in English and Russian."""
