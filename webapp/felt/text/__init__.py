"""What is written and spoken at a table."""
