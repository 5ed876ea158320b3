"""The store in PostgreSQL, which any number of servers can share."""
