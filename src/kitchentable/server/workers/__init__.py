"""Slow work, done in other processes so that it never holds up a table."""
