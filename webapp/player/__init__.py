"""One player's state, and the functions that turn it into the next state and rows to store. Internal."""
