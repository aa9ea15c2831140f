"""Drawing a table: its cards, chips, buttons and motion."""
