"""Money plans: what a trip costs, and a simulator for a counter's bets."""
