"""The ways in which storage fails."""


class StoreError(Exception):
    """The base of the errors below."""


class Unavailable(StoreError):
    """The database is away or locked. Unless a subclass says otherwise, waiting may help and nothing is lost."""


class Disconnected(Unavailable):
    """A connection broke. If that was during a commit, the commit may have happened."""


class Unwritable(Unavailable):
    """The database is full, read-only or closed to this server, until the host acts."""


class Damaged(Unavailable):
    """The database, or a part of it, is missing."""


class Corrupt(Damaged):
    """The database found its own pages to be wrong."""


class PlayerDeleted(StoreError):
    """A player was deleted while their history was being read."""


class BadBackup(StoreError):
    """A backup cannot be made or restored. The message is one line."""


class InUse(BadBackup):
    """A restore found the database open elsewhere."""

    def __init__(self) -> None:
        super().__init__("a server or another program is using the database, so nothing was changed. Stop it first")


class UnusableDatabase(StoreError):
    """The app cannot start on this database. The message is one line."""


class Conflict(StoreError):
    """Another request changed the player first."""


class UnreadableRecord(StoreError):
    """A stored record is damaged."""


class UnreadableCourse(StoreError):
    """An irreplaceable course is damaged. The rest of the player's record is not."""

    def __init__(self, cause: str, data: bytes) -> None:
        super().__init__(cause)
        self.data = data


class NewerRecord(StoreError):
    """A stored record was written by a later release."""
