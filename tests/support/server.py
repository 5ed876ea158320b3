"""`watchword serve` as a real process."""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx

from rig.ports import free_port

WATCHWORD = [sys.executable, "-m", "watchword"]


def run(*arguments, **options):
    command = [*WATCHWORD, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60, **options)


class ServerProcess:
    """It keeps its port from one start to the next. `url` has no slash at its end."""

    def __init__(self, data_dir, *flags, command=WATCHWORD, **options):
        self.data = Path(data_dir)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        self._command = [*command, "serve", "--port", self.port, "--data", data_dir, *flags]
        self._options = options
        self._output = tempfile.TemporaryFile()  # noqa: SIM115

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        print(self.output)  # pytest shows it when a test fails
        self._output.close()

    @property
    def output(self):
        self._output.seek(0)
        return self._output.read().decode(errors="replace")

    @property
    def traces(self):
        """The lines of its log that show where an unexpected error happened."""
        return re.findall(r'File \\?".+, line \d+', self.output)

    def launch(self):
        self.process = subprocess.Popen(
            list(map(str, self._command)), stdout=self._output, stderr=self._output, **self._options
        )

    def start(self):
        self.launch()
        return self.wait_until_ready()

    def wait_until_ready(self):
        give_up = time.monotonic() + 60
        with httpx.Client(trust_env=False, verify=False, timeout=30) as http:
            while self.process.poll() is None and time.monotonic() < give_up:
                try:
                    if http.get(f"{self.url}/healthz").is_success:
                        return self
                except httpx.TransportError:
                    time.sleep(0.03)
        self.kill()
        raise AssertionError(f"The server did not start:\n{self.output}")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        """With SIGTERM. Returns the exit code."""
        self.process.terminate()
        return self.process.wait(30)
