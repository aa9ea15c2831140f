"""The first lessons, and the rules in pictures."""
