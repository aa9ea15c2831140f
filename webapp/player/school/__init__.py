"""What the player has missed and learnt, and when each topic is next due."""
