"""The calculator: the exact value of every move in any position."""
