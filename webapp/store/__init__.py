"""The Flask-Session backend, history, stored formats and migrations: the only SQL. Internal."""
