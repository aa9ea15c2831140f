"""How a command fails."""


class Failure(Exception):
    """Ends the command with one line and status 1."""
