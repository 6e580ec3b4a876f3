"""Finished games as files and as words."""
