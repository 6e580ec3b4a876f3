"""Slow work, done in other processes so that it never holds up a table.

Nothing slow runs on the event loop. In falling order of priority:

    bot_pool  two pools, so that a quick bot never waits for a search; the moves of a game whose
              spec is `slow` are played there too
    jobs      one pool for hints, reviews, files, card databases and print-outs, shared fairly
              among addresses
    lab_runs  each run of the lab has processes of its own
"""
