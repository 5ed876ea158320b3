"""A backup is a SQLite file in the store's own format, whichever store it came from."""
