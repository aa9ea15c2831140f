"""The database: the Flask-Session backend, history, stored formats and migrations. No other package has SQL."""
