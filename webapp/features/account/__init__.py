"""The player's settings, recovery code and data."""
