"""My games: the real tables that a player has saved, ranked, and set up for practice."""
