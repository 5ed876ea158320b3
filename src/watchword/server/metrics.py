"""What /metrics tells: totals only, and nothing about any one room."""

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from watchword.server.guard import Guard
from watchword.service.hub import Hub


class Metrics:
    def __init__(self, hub: Hub, guard: Guard) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        for name, meaning, read in (
            ("connections", "Open sockets.", lambda: guard.sockets),
            ("live_rooms", "Rooms in this server's memory.", lambda: len(hub.live)),
            ("stored_rooms", "Rooms in the store.", lambda: hub.sweeper.rooms),
            ("servers", "Servers that share the store.", lambda: len(hub.node.alive)),
        ):
            Gauge(f"watchword_{name}", meaning, registry=registry).set_function(read)
        self.commands = Histogram(
            "watchword_command_seconds",
            "From a command's arrival to its commit.",
            buckets=(0.002, 0.005, 0.02, 0.1, 0.5, 2),
            registry=registry,
        )
        self.games = Counter(
            "watchword_games", "Games played to their end.", ["mode", "language"], registry=registry
        )
        self.refusals = Counter(
            "watchword_refusals", "Refusals, by code.", ["code"], registry=registry
        )

    def text(self) -> bytes:
        return generate_latest(self._registry)
