"""A strategy card to print."""
