"""Distils public dictionaries into the clue referee's data."""
