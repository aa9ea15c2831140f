"""What the machinery itself says."""
