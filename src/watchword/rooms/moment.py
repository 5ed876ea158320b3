"""All that a room learns from outside when it changes."""

import hashlib
import random
from collections.abc import Mapping

from msgspec import Struct

from watchword.words.packs import Pack


class RoomLimits(Struct, frozen=True):
    people: int = 160  # a party of 150, and its screens and computers
    name_length: int = 24
    clue_length: int = 40
    chat_length: int = 300


class Moment(Struct, frozen=True):
    """The same action at the same moment gives the same room, so a log can be replayed."""

    now: float
    seed: str
    packs: Mapping[str, Pack]
    limits: RoomLimits

    def secret(self, purpose: str) -> str:
        """Hashed apart by purpose, so that no secret says anything about another."""
        return hashlib.sha256(f"{self.seed} {purpose}".encode()).hexdigest()[:24]

    def dice(self, purpose: str) -> random.Random:
        return random.Random(self.secret(purpose))
