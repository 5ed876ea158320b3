"""A PostgreSQL server of one's own, on loopback."""

import os
import shutil
import subprocess
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

import psutil
import psycopg

from rig.ports import free_port

PASSWORD = "hunter2"


class Postgres:
    def __init__(self, programs, settings="fsync = off", files=(), passwords=False):
        """The tests crash its processes, never the machine. The files go in its data folder."""
        self._files = files
        self._passwords = passwords
        self._programs = programs
        self._settings = settings
        self._folder = Path(tempfile.mkdtemp(prefix="watchword-postgres-"))
        self._user = None
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # it refuses to run as root
            self._user = "nobody"
            shutil.chown(self._folder, self._user)
        self._port = free_port()
        self._numbers = count(1)

    def __enter__(self):
        (self._folder / "password").write_text(PASSWORD)
        login = ("-A", "scram-sha-256", "--pwfile=password") if self._passwords else ("-A", "trust")
        self._run("initdb", "-D", "data", "-U", "watchword", *login, "-E", "UTF8", "-N")
        with (self._folder / "data" / "postgresql.conf").open("a") as conf:
            conf.write(f"port = {self._port}\nlisten_addresses = '127.0.0.1'\n")
            conf.write("unix_socket_directories = ''\n")
            conf.write(f"{self._settings}\n")
        for file in self._files:
            copy = shutil.copy(file, self._folder / "data")
            if self._user:
                shutil.chown(copy, self._user)
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    @property
    def processes(self):
        pid = (self._folder / "data" / "postmaster.pid").read_text().split()[0]
        first = psutil.Process(int(pid))
        return [first, *first.children()]

    def start(self):
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-w")

    def stop(self):
        """As a crash would: it recovers from its log at the next start."""
        self._run("pg_ctl", "stop", "-D", "data", "-m", "immediate", "-w")

    def kill(self):
        processes = self.processes
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        psutil.wait_procs(processes, 30)

    def new_database(self):
        name = f"rooms{next(self._numbers)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", self._port, "-U", "watchword", name)
        return f"postgresql://watchword:{PASSWORD}@127.0.0.1:{self._port}/{name}"

    def _run(self, program, *arguments):
        subprocess.run(
            [self._programs / program, *map(str, arguments)],
            cwd=self._folder,
            user=self._user,
            env=os.environ | {"LC_ALL": "C", "PGPASSWORD": PASSWORD},
            stdout=subprocess.DEVNULL,
            check=True,
        )


async def query(database, statement):
    """On a connection of its own."""
    async with await psycopg.AsyncConnection.connect(database, autocommit=True) as db:
        cursor = await db.execute(statement, prepare=False)
        return await cursor.fetchall() if cursor.description else []
