"""Past rounds, their replays, statistics and exports."""
