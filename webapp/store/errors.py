"""The ways in which storage fails."""


class StoreError(Exception):
    """The base of the errors below."""


class Unavailable(StoreError):
    """The database is away, locked or full. What was acknowledged before is safe."""


class UnusableDatabase(StoreError):
    """The app cannot start on this database. The message is one line."""


class Conflict(StoreError):
    """Another request changed the player first."""


class UnreadableRecord(StoreError):
    """A stored record is damaged."""


class NewerRecord(StoreError):
    """A stored record was written by a later release."""
