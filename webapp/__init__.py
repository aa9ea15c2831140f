"""Blackjack in a browser."""
