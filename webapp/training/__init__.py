"""Verdicts, luck and skill, counting and drills. Internal."""
