"""The sentences about the game, each written whole with named values. No logic elsewhere reads them. Internal."""
