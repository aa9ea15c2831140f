"""The test-out: its terms, how each bet, move and count is marked, and its result."""
