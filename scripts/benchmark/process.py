"""A server under measurement, in a process of its own."""

import subprocess
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil

from rig.ports import free_port

_LIMITS = (
    *("connections", "connections-per-address", "commands-per-second"),
    *("requests-per-minute", "rooms-per-hour", "stored-mb-per-day"),
)
WATCHWORD = (
    "-m",
    "watchword",
    "serve",
    "--log-level=warning",
    *(f"--max-{limit}=1000000" for limit in _LIMITS),
)
RELAY = ("-m", "benchmark.relay")
START_SECONDS = 60


class Process(psutil.Popen):
    def __init__(self, program: Sequence[str], data: Path) -> None:
        port = free_port()
        command = [sys.executable, *program, "--port", str(port), "--data", data]
        super().__init__(command, stdout=subprocess.DEVNULL)
        self.port, self.data = port, data
        self.http = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, verify=False)

    def ready(self) -> bool:
        with suppress(httpx.TransportError):
            return self.http.get("/healthz").is_success
        return False

    def crash(self) -> None:
        if self.poll() is None:
            self.kill()
            self.wait()


def cpu_seconds(processes: Iterable[psutil.Process]) -> float:
    """With that of their children who have ended."""
    seconds = 0.0
    for process in processes:
        with suppress(psutil.NoSuchProcess):  # a pool has let a database's connection go
            seconds += sum(process.cpu_times()[:4])
    return seconds


@contextmanager
def started(program: Sequence[str], data: Path) -> Iterator[Process]:
    server, began = Process(program, data), time.monotonic()
    try:
        while not server.ready():
            if server.poll() is not None or time.monotonic() - began > START_SECONDS:
                sys.exit("The server did not start.")
            time.sleep(0.02)
        yield server
    finally:
        server.crash()
        server.http.close()
