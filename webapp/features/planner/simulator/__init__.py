"""The bet-spread simulator: what a game is worth to a counter, and how much to bet at each count."""
