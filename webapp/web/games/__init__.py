"""The player's saved games, which the list, the simulator and the log of visits share."""
