"""The database, and all that reads or writes it."""
