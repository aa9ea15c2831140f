"""Alembic's entry point. `webapp.store.setup` hands it a connection that already holds the schema lock."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
