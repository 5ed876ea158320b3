"""Builds the computer players' lexicon. docs/computer-players.md says what it needs."""
