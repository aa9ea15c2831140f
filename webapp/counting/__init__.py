"""Counting systems, their index plays and their correlations."""
