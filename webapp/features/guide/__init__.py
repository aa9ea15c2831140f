"""The guide to real casinos, and a quiz on choosing a table."""
