"""Update a row or else insert it, in SQL that both databases take. The player's lock rules out a race."""

from collections.abc import Mapping

from sqlalchemy import Connection, Table, Update, bindparam

Values = Mapping[str, object]


def update_by_key(table: Table) -> Update:
    return table.update().where(*(column == bindparam(f"same_{column.name}") for column in table.primary_key))


def upsert(connection: Connection, table: Table, update: Update, key: Values, changed: Values, new: Values) -> None:
    """`update` comes from `update_by_key`, and takes `changed`. A missing row is made of `key` and `new`."""
    if not connection.execute(update, {**changed, **{f"same_{name}": value for name, value in key.items()}}).rowcount:
        connection.execute(table.insert(), {**key, **new})
