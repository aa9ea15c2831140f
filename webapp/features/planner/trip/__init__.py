"""The trip planner: what flat betting costs, and how much to bring."""
