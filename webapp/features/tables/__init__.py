"""The three tables, and the form that sets Casino's rules."""
