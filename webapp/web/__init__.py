"""The machinery of a request: the current player, posts, errors, navigation and templates."""
