"""What every page needs of the web: the current player, posts, errors, headers, rates, static files and Jinja."""
