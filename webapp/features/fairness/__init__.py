"""The proof of each shuffle, and the player's phrase."""
