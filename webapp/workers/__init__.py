"""Processes for work that takes seconds. They know nothing of the game, the web or the database. Internal."""
