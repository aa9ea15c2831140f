"""The daily challenge: a date's ten hands, and a player's tries at them."""
