"""The coach: it grades moves and bets, explains them, and separates luck from skill."""
