"""The database, and all that reads or writes it.

It holds each table's set-up once, and then each step's actions, events and compressed snapshot.
Past steps are read from snapshots and never replayed, so they survive a fix to the rules. Events
are stored as keys and values, so no event's phrase may be removed. A change of schema is a new
Alembic revision in migrations/.
"""
