"""The learning path: the drills in order, with the steps that other features add, and which one is next."""
