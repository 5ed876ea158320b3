"""Installed outside the checkout, with no Node, it serves the game."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from rig.programs import GIT
from tests.support.client import request
from tests.support.party import Party
from tests.support.server import ServerProcess

ROOT = Path(__file__).parents[2]


def pip(python, *arguments):
    subprocess.run([sys.executable, "-m", "pip", "--python", python, "-q", *arguments], check=True)


async def plays(folder, programs):
    environment = os.environ | {"PATH": str(programs), "PYTHONPATH": ""}
    command = [programs / "watchword"]
    with ServerProcess(folder, "--pace", 0, command=command, cwd=folder, env=environment) as server:
        script = re.search(r'src="([^"]+)"', (await request("GET", server.url)).text)[1]
        assert len((await request("GET", f"{server.url}/{script}")).text) > 10_000
        async with Party(server.url) as party:
            await party.gather("coop", start=False)
            await party.host.do("take_seat", seat="spectator")
            await party.host.do("fill_seats")
            await party.host.do("start")
            await party.host.until(lambda: party.host.game["clue"])


async def test_from_a_git_url_and_from_a_wheel(tmp_path):
    if not (GIT.find() and (ROOT / ".git").exists()):
        pytest.skip("This needs git, and a checkout made by it.")
    venv = tmp_path / "venv"
    programs = venv / ("Scripts" if os.name == "nt" else "bin")
    python = programs / Path(sys.executable).name
    make_venv = [sys.executable, "-m", "venv", "--without-pip", venv]
    subprocess.run(make_venv, check=True)  # noqa: ASYNC221

    pins = ROOT / "requirements" / "serve.txt"
    pip(python, "install", "--no-compile", "--constraint", pins, f"git+{ROOT.as_uri()}")
    await plays(tmp_path, programs)

    pip(python, "uninstall", "--yes", "watchword")
    pip(python, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    pip(python, "install", "--no-deps", *tmp_path.glob("*.whl"))
    await plays(tmp_path, programs)
