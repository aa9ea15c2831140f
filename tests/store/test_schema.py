from contextlib import closing

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect

from tests.visitor import on_both_databases
from webapp.store import schema, setup
from webapp.store.database import Database


def described(connection):
    """Everything that a later migration may rely on, the names of constraints too."""
    tables = inspect(connection)
    parts = "columns", "pk_constraint", "foreign_keys", "indexes", "unique_constraints"
    return {
        "revision": setup.known_revision(connection),
        "ids": [len(row.id) for row in connection.execute(schema.instance.select())],
        "tables": sorted(tables.get_table_names(sqlite_include_internal=True)),
        **{part: repr(sorted(getattr(tables, f"get_multi_{part}")().items())) for part in parts},
    }


@on_both_databases
def test_a_new_database_is_the_one_that_the_migrations_build(request, database_url, tmp_path):
    is_sqlite = database_url.startswith("sqlite")
    other_url = f"sqlite:///{tmp_path}/migrated.db" if is_sqlite else request.getfixturevalue("postgres").new_database()
    with closing(Database(database_url)) as new, closing(Database(other_url)) as migrated:
        setup.prepare(new)
        with migrated.write() as connection:
            setup.migrate(connection)
        with new.read() as one, migrated.read() as other:
            assert compare_metadata(MigrationContext.configure(other), schema.metadata) == []
            assert described(one) == described(other)


def test_every_migration_is_listed():
    scripts = ScriptDirectory(str(setup.MIGRATIONS)).walk_revisions()
    assert tuple(reversed([script.revision for script in scripts])) == setup.REVISIONS
