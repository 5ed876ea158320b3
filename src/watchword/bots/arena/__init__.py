"""Seeded matches between any players. See docs/computer-players.md."""

from watchword.bots.arena.computer import Computer
from watchword.bots.arena.players import Operative, Spymaster, Table, Turn

__all__ = ["Computer", "Operative", "Spymaster", "Table", "Turn"]
