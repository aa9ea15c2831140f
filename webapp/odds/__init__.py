"""Exact values of moves, and the strategy charts and house edges that follow from them. Internal."""
