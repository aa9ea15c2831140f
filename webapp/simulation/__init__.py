"""Simulated play, and the mathematics of bets and risk. Only `loop` and `plays` load Numba. Internal."""
