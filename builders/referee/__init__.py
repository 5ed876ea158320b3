"""Builds the referee's dictionaries."""
