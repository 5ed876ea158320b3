"""Asking PostgreSQL directly."""

import psycopg


async def query(database, statement):
    """On a connection of its own."""
    async with await psycopg.AsyncConnection.connect(database, autocommit=True) as db:
        cursor = await db.execute(statement, prepare=False)
        return await cursor.fetchall() if cursor.description else []
