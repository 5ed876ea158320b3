"""Sets up the checkout for the other scripts. It needs nothing but Python."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
NPM = shutil.which("npm")


def run(*command: object) -> None:
    """Run it in the checkout, and stop if it fails."""
    if code := subprocess.call([str(part) for part in command], cwd=ROOT):
        sys.exit(code)


def succeeds(*command: object) -> bool:
    return subprocess.run([str(part) for part in command], capture_output=True).returncode == 0


def become(*command: object) -> None:
    """Hand this process over, so that Ctrl+C and SIGTERM reach the command itself."""
    parts = [str(part) for part in command]
    sys.stdout.flush()
    if os.name != "nt":
        os.execv(parts[0], parts)
    try:
        sys.exit(subprocess.call(parts))
    except KeyboardInterrupt:
        sys.exit(130)


def install_python_packages(kind: str) -> None:
    """Put Watchword and requirements/KIND.txt in .venv, unless they are there already."""
    pins = ROOT / "requirements" / f"{kind}.txt"
    stamp = VENV / f"{kind}.installed"
    wanted = _digest(pins, ROOT / "pyproject.toml")
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing Python packages into .venv. This is needed only once.", flush=True)
    if not (PYTHON.exists() and succeeds(PYTHON, "-m", "pip", "--version")):
        _make_venv()
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    run(*pip, "--requirement", pins)
    run(*pip, "--no-deps", "--editable", ROOT)
    stamp.write_text(wanted)


def install_node_packages() -> None:
    if NPM is None:
        sys.exit("This needs Node.js 20 or later: see https://nodejs.org/.")
    stamp = ROOT / "web" / "node_modules" / ".installed"
    wanted = _digest(ROOT / "web" / "package-lock.json")
    if not stamp.exists() or stamp.read_text() != wanted:
        run(NPM, "--prefix", "web", "ci", "--no-audit", "--no-fund", "--loglevel=error")
        stamp.write_text(wanted)


def install_debian_packages(*packages: str) -> bool:
    """Only where that needs no password and surprises nobody: as root, or under CI."""
    if not shutil.which("apt-get"):
        return False
    if os.geteuid() == 0:
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    elif os.environ.get("CI") and shutil.which("sudo"):
        apt = ["sudo", "-n", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    else:
        return False
    print(f"Installing {', '.join(packages)}.", flush=True)
    succeeds(*apt, "update")
    install = [*apt, "install", "-y", "--no-install-recommends", *packages]
    return subprocess.call(install, stdout=subprocess.DEVNULL) == 0


def _make_venv() -> None:
    names = (sys.executable, *(f"python3.{minor}" for minor in range(20, 10, -1)))
    new_enough = "import sys; sys.exit(sys.version_info < (3, 11))"
    found = filter(None, map(shutil.which, names))
    python = next((path for path in found if succeeds(path, "-c", new_enough)), None)
    if python is None:
        sys.exit("Watchword needs Python 3.11 or later: see https://www.python.org/downloads/.")
    # Debian and Ubuntu ship Python without this part of it.
    if not succeeds(python, "-c", "import ensurepip") and not install_debian_packages(
        "python3-venv"
    ):
        sys.exit("This Python cannot make environments. Run: sudo apt install python3-venv")
    run(python, "-m", "venv", VENV)


def _digest(*files: Path) -> str:
    # The checkout's place counts too: an editable install breaks when it is moved.
    return hashlib.sha256(bytes(ROOT) + b"".join(map(Path.read_bytes, files))).hexdigest()
