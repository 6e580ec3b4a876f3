"""Finished games as files, and their reviews."""
