"""`kitchentable`, with one more game. Worker processes run this file too, and so have it."""

from pathlib import Path

from kitchentable import games

games.__path__.append(str(Path(__file__).parent))
games.GAMES += ("matches",)

if __name__ == "__main__":
    from kitchentable.cli import main
    from kitchentable.server.workers import pool

    pool.NICENESS = 0  # Tests keep every core busy.
    main()
