"""The drills, from basic strategy to counting and betting, and the path that leads through them."""
