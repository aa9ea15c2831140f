"""A game's ramp and indices on one printed page."""
